namespace System.Collections.Generic;

/// <summary>Compares objects by identity.</summary>
public sealed class ReferenceEqualityComparer : IEqualityComparer<object?>, IEqualityComparer
{
    private ReferenceEqualityComparer()
    {
    }

    public static ReferenceEqualityComparer Instance { get; } = new();

    public new bool Equals(object? x, object? y) => x == y;

    public int GetHashCode(object? obj) => RuntimeHelpers.GetHashCode(obj);
}
