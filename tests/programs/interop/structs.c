#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct { char a, b, c; } Bytes3;
typedef struct { float x, y, z; } Floats3;
typedef struct { double d; int i; } DoubleInt;
typedef struct { long l; float f; } LongFloat;
typedef struct { float f; int i; } Mixed;
typedef struct { long a, b; } Longs;
typedef struct { int v[25]; } Large;
typedef struct __attribute__((packed)) { char a; int b; } Packed;
typedef union { float f; int i; } Union;
typedef struct { int flag; float weight; double more; } Flagged;
typedef struct { bool a; char name[6]; short codes[2]; } Small;
typedef struct { const char *name; Flagged inner; int list[3]; } Named;

#define ECHO(type, change) \
    type echo##type(type v) { change; return v; } \
    type back##type(type (*f)(type), type v) { return f(v); }
ECHO(Bytes3, v.c += v.a)
ECHO(Floats3, v.z += v.x)
ECHO(DoubleInt, v.d += v.i++)
ECHO(LongFloat, v.f += v.l++)
ECHO(Mixed, v.f += v.i++)
ECHO(Large, v.v[24] += v.v[0])
ECHO(Packed, v.b += v.a)
ECHO(Union, v.i++)
ECHO(Flagged, v.more += v.weight; v.flag = v.flag ? 0 : 7)
ECHO(Small, v.a = !v.a; v.name[0] = '*'; v.codes[1] += v.codes[0])
ECHO(Named, v.name = strdup(v.name + 1); v.list[2] += v.inner.flag)

/* The pair no longer fits the registers, but the integer after it does. */
long spill(long a, long b, long c, long d, long e, Longs pair, long f, long g) {
    return a + b + c + d + e + 10 * pair.a + 100 * pair.b + 1000 * f + 10000 * g;
}
double many(double a, double b, double c, double d, double e, double f, double g, Floats3 three, float h, float i,
            signed char j) {
    return a + b + c + d + e + f + g + 10 * three.z + 100 * h + 1000 * i + j;
}
typedef double Many(double, double, double, double, double, double, double, Floats3, float, float, signed char);
double backMany(Many *f) { return f(1, 2, 3, 4, 5, 6, 7, (Floats3){0, 0, 8}, 9, 10, -3); }
long backSpill(long (*f)(long, long, long, long, long, Longs, long, long)) { return f(1, 2, 3, 4, 5, (Longs){6, 7}, 8, 9); }
double sum(int count, ...) {
    va_list list;
    va_start(list, count);
    double total = 0;
    while (count--) total += va_arg(list, double);
    va_end(list);
    return total;
}
