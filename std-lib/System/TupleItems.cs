namespace System;

/// <summary>What tuples of every length do alike.</summary>
internal static class TupleItems
{
    public static object[] ToArray(ITuple tuple)
    {
        var items = new object[tuple.Length];
        for (int i = 0; i < items.Length; i++)
            items[i] = tuple[i];

        return items;
    }

    public static string ToString(ITuple tuple) => "(" + string.Join(", ", ToArray(tuple)) + ")";
}
