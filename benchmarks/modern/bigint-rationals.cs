// Stresses BigInteger at small and middling sizes: exact fractions, modular powers and factorials.
// large: 170
using System;
using System.Linq;
using System.Numerics;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
long digits = 0, primes = 0;
BigInteger mixed = 0;
for (int round = 0; round < rounds; round++)
{
    var sum = new Fraction(0, 1);
    for (int k = 1; k <= 300; k++)
        sum += new Fraction(k % 2 == 0 ? -1 : 1, k + round);
    mixed ^= sum.Numerator % 1_000_000_007;

    BigInteger start = BigInteger.Pow(2, 200) + round * 1000 + 1;
    for (int offset = 0; offset < 60; offset += 2)
        primes += BigInteger.ModPow(2, start + offset - 1, start + offset).IsOne ? 1 : 0;

    BigInteger factorial = 1;
    for (int k = 2; k <= 1500 + round; k++)
        factorial *= k;
    digits += factorial.ToString().Sum(digit => digit - '0');

    for (BigInteger n = BigInteger.Pow(3, 150) + round; n > 1; digits++)
        n = n.IsEven ? n / 2 : 3 * n + 1;
}
Console.WriteLine($"{mixed} {primes} {digits}");

readonly record struct Fraction(BigInteger Numerator, BigInteger Denominator)
{
    public static Fraction operator +(Fraction a, Fraction b)
    {
        var top = a.Numerator * b.Denominator + b.Numerator * a.Denominator;
        var bottom = a.Denominator * b.Denominator;
        var common = BigInteger.GreatestCommonDivisor(top, bottom);
        return new(top / common, bottom / common);
    }
}
