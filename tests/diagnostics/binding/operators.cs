using System;

struct Point { }
enum Color { Red }

class Operators
{
    static void Use(object value) { }

    static void M<T>(int n, ulong big, byte small, string text, bool flag, decimal money, Point point, T open, Color color, object any)
    {
        Use(n + flag); // error CS0019
        Use(big + n); // error CS0034
        Use(money * 1.5); // error CS0019
        Use(text - text); // error CS0019
        Use(text < text); // error CS0019
        Use(point == point); // error CS0019
        Use(open == open); // error CS0019
        Use(text == n); // error CS0019
        Use(color + color); // error CS0019
        Use(color == 1); // error CS0019
        Use(n && flag); // error CS0019
        Use(n ?? 1); // error CS0019
        Use(n?.ToString()); // error CS0023
        Use(!n); // error CS0023
        Use(-big); // error CS0023
        Use(~1.5); // error CS0023
        Use(1.5 << 1); // error CS0019
        Use(n / 0);
        Use(int.MaxValue + 1); // error CS0220
        Use(default + 1); // error CS8310
        text++; // error CS0023
        (n + 1)++; // error CS1059
        small += n; // error CS0266
        small += 1000; // error CS0031
        n += 1.5; // error CS0266
        n += text; // error CS0029
        n ??= 1; // error CS0019
        n + 1; // error CS0201
        Use(small == 500); // warning CS0652
        Use(n == null); // warning CS0472
        Use(n > null); // warning CS0464
        Use(n + null); // warning CS0458
        Use(any == text); // warning CS0252
        Use((long)n << 32 | n); // warning CS0675
        if (n = 1) { } // error CS0029
    }
}
