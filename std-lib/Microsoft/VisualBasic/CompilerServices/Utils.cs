using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>What <c>ReDim Preserve</c> calls.</summary>
public sealed class Utils
{
    private Utils()
    {
    }

    /// <summary>Copies as much of each row as fits. Only the last dimension may differ.</summary>
    public static Array CopyArray(Array arySrc, Array aryDest)
    {
        if (arySrc is null || arySrc.Length == 0)
            return aryDest;
        int last = arySrc.Rank - 1;
        if (arySrc.Rank != aryDest.Rank)
            throw new InvalidCastException("ReDim cannot change the number of dimensions.");
        for (int dimension = 0; dimension < last; dimension++)
        {
            if (arySrc.GetLength(dimension) != aryDest.GetLength(dimension))
                throw new ArrayTypeMismatchException("ReDim Preserve can change only the last dimension.");
        }
        int sourceRow = arySrc.GetLength(last);
        int destinationRow = aryDest.GetLength(last);
        for (int row = 0; row < arySrc.Length / sourceRow; row++)
            Array.Copy(arySrc, row * sourceRow, aryDest, row * destinationRow, Math.Min(sourceRow, destinationRow));
        return aryDest;
    }
}
