using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>What the <c>Mid</c> statement calls.</summary>
public sealed class StringType
{
    private StringType()
    {
    }

    /// <summary>Overwrites part of a string, whose length stays the same.</summary>
    public static void MidStmtStr(ref string? sDest, int StartPosition, int MaxInsertLength, string sInsert)
    {
        if (StartPosition < 1 || StartPosition > Strings.Len(sDest) || MaxInsertLength < 0)
            throw new ArgumentException("The part to overwrite lies outside the string.");
        string inserted = Strings.Left(sInsert, Math.Min(MaxInsertLength, sDest.Length - StartPosition + 1));
        sDest = sDest.Remove(StartPosition - 1, inserted.Length).Insert(StartPosition - 1, inserted);
    }
}
