#include <stdlib.h>
#include <string.h>
#include <uchar.h>

typedef struct Counter Counter;
typedef struct {
    int (*query)(Counter *, const unsigned *, void **);
    unsigned (*addRef)(Counter *);
    unsigned (*release)(Counter *);
    int (*add)(Counter *, int, int *);
    int (*getValue)(Counter *, int *);
    int (*probe)(Counter *, int);
    int (*measure)(Counter *, const char16_t *, short, int *);
    int (*absorb)(Counter *, Counter *);
    int (*self)(Counter *, Counter **);
} Table;
struct Counter { const Table *table; const void *second; unsigned references; int value; };

static int alive;
static unsigned addRef(Counter *self) { return __atomic_add_fetch(&self->references, 1, __ATOMIC_SEQ_CST); }
static unsigned release(Counter *self) {
    unsigned left = __atomic_sub_fetch(&self->references, 1, __ATOMIC_SEQ_CST);
    if (!left) free(self), alive--;
    return left;
}
static int query(Counter *self, const unsigned *id, void **out) {
    *out = *id <= 1 ? (void *)self : *id == 2 ? &self->second : NULL;
    return *out ? (addRef(self), 0) : 0x80004002;
}
static int add(Counter *self, int amount, int *sum) { return amount < 0 ? 0x80070057 : (*sum = self->value += amount, 0); }
static int getValue(Counter *self, int *value) { *value = self->value; return 0; }
static int probe(Counter *self, int code) { return code; }
static int measure(Counter *self, const char16_t *text, short flag, int *size) { *size = ((int *)text)[-1] * 10 + flag; return 0; }
static int absorb(Counter *self, Counter *other) { int value, status = other->table->getValue(other, &value); self->value += value; return status; }
static int itself(Counter *self, Counter **out) { addRef(*out = self); return 0; }
static const Table table = {query, addRef, release, add, getValue, probe, measure, absorb, itself};

static Counter *outer(void **second) { return (Counter *)(second - 1); }
static int query2(void **self, const unsigned *id, void **out) { return query(outer(self), id, out); }
static unsigned addRef2(void **self) { return addRef(outer(self)); }
static unsigned release2(void **self) { return release(outer(self)); }
static int reset(void **self) { outer(self)->value = 0; return 0; }
static const void *const second[] = {query2, addRef2, release2, reset};

Counter *create(void) {
    Counter *made = malloc(sizeof *made);
    *made = (Counter){&table, second, 1, 0};
    alive++;
    return made;
}
int living(void) { return alive; }

static Counter *kept;
void keep(Counter *other) { other->table->addRef(kept = other); }
int addToKept(int amount) { int sum, status = kept->table->add(kept, amount, &sum); return status ? status : sum; }
int exercise(void) {
    unsigned resettable[4] = {2}, unknown[4] = {3};
    int (***reset)(void *), size;
    void *none;
    struct { int size; char16_t text[4]; } text = {6, u"a\0b"};
    if (kept->table->query(kept, unknown, &none) != (int)0x80004002 || kept->table->query(kept, resettable, (void **)&reset)) return -1;
    (*reset)[3](reset), (*reset)[2](reset);
    kept->table->measure(kept, text.text, -1, &size);
    return 100 * size + kept->table->probe(kept, 1);
}
unsigned letGo(void) { return kept->table->release(kept); }
