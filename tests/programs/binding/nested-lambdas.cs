// Sum has many overloads, so this compiles in time only if each lambda is bound once.
using System;
using System.Linq;

int[] one = { 1 };
int seed = 100;
Console.WriteLine(one.Sum(v19 => v19 +
    one.Sum(v18 => v18 +
    one.Sum(v17 => v17 +
    one.Sum(v16 => v16 +
    one.Sum(v15 => v15 +
    one.Sum(v14 => v14 +
    one.Sum(v13 => v13 +
    one.Sum(v12 => v12 +
    one.Sum(v11 => v11 +
    one.Sum(v10 => v10 +
    one.Sum(v9 => v9 +
    one.Sum(v8 => v8 +
    one.Sum(v7 => v7 +
    one.Sum(v6 => v6 +
    one.Sum(v5 => v5 +
    one.Sum(v4 => v4 +
    one.Sum(v3 => v3 +
    one.Sum(v2 => v2 +
    one.Sum(v1 => v1 +
    one.Sum(v0 => v0 +
    seed)))))))))))))))))))));
