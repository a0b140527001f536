#include <stdbool.h>
#include <uchar.h>

typedef struct { bool flag; char16_t letter; } Pair;
Pair flip(Pair pair) { return (Pair){!pair.flag, pair.letter + 1}; }
int same(int value) { return value; }
