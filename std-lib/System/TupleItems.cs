namespace System;

/// <summary>What tuples of every length do alike.</summary>
internal static class TupleItems
{
    public static bool AreEqual(ITuple left, ITuple right)
    {
        for (int i = 0; i < left.Length; i++)
        {
            if (!Equals(left[i], right[i]))
                return false;
        }

        return true;
    }

    public static int Compare(ITuple left, ITuple right)
    {
        int order = 0;
        for (int i = 0; order == 0 && i < left.Length; i++)
            order = DefaultComparison.CompareObjects(left[i], right[i]);

        return order;
    }

    public static string ToString(ITuple tuple)
    {
        var text = new StringBuilder("(");
        for (int i = 0; i < tuple.Length; i++)
            text.Append(i > 0 ? ", " : "").Append(tuple[i]);

        return text.Append(')').ToString();
    }
}
