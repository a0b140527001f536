using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>The operators on strings that the compiler does not expand itself.</summary>
public sealed class Operators
{
    private Operators()
    {
    }

    /// <summary>In Visual Basic, <c>Nothing</c> is the empty string.</summary>
    public static int CompareString(string Left, string Right, bool TextCompare) =>
        Math.Sign(
            string.Compare(
                Left ?? "",
                Right ?? "",
                TextCompare ? StringComparison.CurrentCultureIgnoreCase : StringComparison.Ordinal));

    public static object ConcatenateObject(object Left, object Right) =>
        Conversions.ToString(Left) + Conversions.ToString(Right);
}
