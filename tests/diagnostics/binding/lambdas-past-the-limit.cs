// Each level multiplies the ways to bind the innermost lambda by five.
using System;

class Nested
{
    int Deep() => F(a => F(b => F(c => F(d => F(e => F(f => F(g => F(h => F(i => F(j => 1)))))))))); // error CS8078

    int F(Func<int, int> function) => 0;
    int F(Func<long, int> function, int a = 0) => 0;
    int F(Func<char, int> function, int a = 0, int b = 0) => 0;
    int F(Func<byte, int> function, int a = 0, int b = 0, int c = 0) => 0;
    int F(Func<bool, int> function, int a = 0, int b = 0, int c = 0, int d = 0) => 0;
}
