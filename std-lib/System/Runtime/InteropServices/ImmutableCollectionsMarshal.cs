using System.Collections.Immutable;

namespace System.Runtime.InteropServices;

/// <summary>Converts between arrays and immutable arrays without copying.</summary>
public static class ImmutableCollectionsMarshal
{
    public static ImmutableArray<T> AsImmutableArray<T>(T[]? array) => new(array);

    public static T[]? AsArray<T>(ImmutableArray<T> array) => array.Items;
}
