#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int id; double weight; } Plain;
typedef struct { int flag; char *name; int (*scale)(int); } Rich;

int same(int value) { return value; }
void *address(void *pointer) { return pointer; }
void bump(Plain *plain) { if (plain) plain->id++; }
int change(Rich *rich) { rich->flag = !rich->flag; return (rich->name ? strlen(rich->name) : 0) + (rich->scale ? rich->scale(10) : 0); }
void changeAll(Rich *all, int count) { while (count--) change(all + count); }
void make(Plain **plain) { *plain = malloc(sizeof(Plain)); **plain = (Plain){7, 0.5}; }
void negate(int *flags, int count) { while (count--) flags[count] = !flags[count]; }
void negateBytes(bool *flags, int count) { while (count--) flags[count] = !flags[count]; }
void squares(int **items, long count) { *items = malloc(count * sizeof(int)); while (count--) (*items)[count] = count * count; }
int visit(void (*visitor)(int *, int, int *, Plain *)) {
    int items[] = {1, 2, 3}, flag = 5;
    Plain plain = {1, 2};
    visitor(items, 3, &flag, &plain);
    return 1000 * items[2] + 100 * flag + plain.id;
}
int failWith(int code) { if (code) errno = code; return -1; }
int divide(int a, int b, int *quotient) { if (!b) return 0x80020012; *quotient = a / b; return 0; }
void store(long value, long *place) { *place = value; }
long during(long handle, void (*action)(void)) { action(); return handle; }
