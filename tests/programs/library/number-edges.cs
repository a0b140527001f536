using System;
using System.Numerics;
using Microsoft.VisualBasic.CompilerServices;

Show(Complex.Sqrt(new(1e308, 1e308)), Complex.Sqrt(new(1, double.PositiveInfinity)), new Complex(1, 2) / 0.0);
Show(Divide<short>(short.MinValue, -1), Divide<sbyte>(sbyte.MinValue, -1), Divide(uint.MaxValue, 2u));
Show(Try(() => Divide(int.MinValue, -1)), Try(() => Remainder(int.MinValue, -1)), Remainder<short>(-7, 2));

Show(Conversions.ToLong("&H7FFFFFFFFFFFFFFF"), Conversions.ToInteger("&o17"), Conversions.ToDouble("(5)"));
Show(Conversions.ToLong(1234567890123456789.0), Conversions.ToInteger(16777216f), Conversions.ToByte(true));
Show(Conversions.ToString((object)new DateTime(2020, 1, 2)), Conversions.ToString((object)new DateTime(1, 1, 1, 3, 4, 5)));
Show(Operators.NotObject((byte)1), Operators.NotObject(null), Operators.AndObject(ulong.MaxValue, 1ul));
Show(Conversions.ToULong("&HFFFFFFFFFFFFFFFF"), Operators.ConditionalCompareObjectEqual(true, "True", false));
Show(Microsoft.VisualBasic.Strings.InStr(4, "abc", ""));
object[] operands = [(sbyte)100, (byte)200, (ushort)1, 1, uint.MaxValue, 1ul];
foreach (object left in operands)
    Show(Array.ConvertAll(operands, object (right) => Operators.AddObject(left, right).GetType().Name));

static T Divide<T>(T left, T right) where T : INumber<T> => left / right;

static T Remainder<T>(T left, T right) where T : INumber<T> => left % right;

static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static object Try(Func<object> compute)
{
    try
    {
        return compute();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
