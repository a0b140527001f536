using System;
using Microsoft.VisualBasic.CompilerServices;

namespace Microsoft.VisualBasic;

/// <summary>The functions that round numbers and write them in hexadecimal.</summary>
[StandardModule]
public sealed class Conversion
{
    private Conversion()
    {
    }

    public static float Int(float Number) => MathF.Floor(Number);

    public static double Int(double Number) => Math.Floor(Number);

    public static decimal Int(decimal Number) => Math.Floor(Number);

    public static float Fix(float Number) => MathF.Truncate(Number);

    public static double Fix(double Number) => Math.Truncate(Number);

    public static decimal Fix(decimal Number) => Math.Truncate(Number);

    public static string Hex(byte Number) => Number.ToString("X");

    public static string Hex(short Number) => Number.ToString("X");

    public static string Hex(int Number) => Number.ToString("X");

    public static string Hex(long Number) => Number.ToString("X");
}
