using System;
using Microsoft.VisualBasic.CompilerServices;

namespace Microsoft.VisualBasic;

/// <summary>The functions that ask about arrays and values.</summary>
[StandardModule]
public sealed class Information
{
    private Information()
    {
    }

    public static bool IsNothing(object? Expression) => Expression is null;

    public static bool IsArray(object? VarName) => VarName is Array;

    public static int LBound(Array Array, int Rank = 1) => Checked(Array, Rank).GetLowerBound(Rank - 1);

    public static int UBound(Array Array, int Rank = 1) => Checked(Array, Rank).GetUpperBound(Rank - 1);

    private static Array Checked(Array array, int rank)
    {
        Require.NotNull(array, "Array");
        return rank >= 1 && rank <= array.Rank
            ? array
            : throw new RankException("The array has no dimension " + rank + ".");
    }
}
