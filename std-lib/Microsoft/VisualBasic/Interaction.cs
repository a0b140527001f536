using System;
using Microsoft.VisualBasic.CompilerServices;

namespace Microsoft.VisualBasic;

/// <summary>The function that chooses between two values, having evaluated both.</summary>
[StandardModule]
public sealed class Interaction
{
    private Interaction()
    {
    }

    public static object? IIf(bool Expression, object? TruePart, object? FalsePart) =>
        Expression ? TruePart : FalsePart;
}
