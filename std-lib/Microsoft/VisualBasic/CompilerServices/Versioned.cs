using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>What the compiler calls in place of <c>IsNumeric</c>.</summary>
public sealed class Versioned
{
    private Versioned()
    {
    }

    public static bool IsNumeric(object? Expression) => Expression is string or char
        ? Conversions.TryParse(Expression.ToString(), out _)
        : Type.GetTypeCode(Expression?.GetType()) is >= TypeCode.Boolean and <= TypeCode.Decimal;
}
