using System.Numerics;

namespace System;

/// <summary>Searches of integers and characters, sixteen bytes at a time.</summary>
internal static class VectorSearch
{
    /// <summary>What a search is for.</summary>
    public interface ISought<T>
    {
        /// <summary>The bits of the elements that match, as <see cref="Lanes"/> gives them.</summary>
        int Find(ref T first);
    }

    /// <summary>Whether two of the type are equal just when their bits are.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Serves<T>() =>
        typeof(T) == typeof(char) || typeof(T) == typeof(byte) || typeof(T) == typeof(int) || typeof(T) == typeof(long)
        || typeof(T) == typeof(uint) || typeof(T) == typeof(ulong) || typeof(T) == typeof(short)
        || typeof(T) == typeof(ushort) || typeof(T) == typeof(sbyte);

    public static int IndexOf<T, TSought>(ReadOnlySpan<T> items, TSought sought) where TSought : ISought<T>
    {
        for (int at = 0; (uint)at < (uint)items.Length; at += Width<T>())
        {
            if (Find(items, at, sought) is not 0 and int bits)
                return at + Elements<T>(BitOperations.TrailingZeroCount(bits));
        }

        return -1;
    }

    public static int LastIndexOf<T, TSought>(ReadOnlySpan<T> items, TSought sought) where TSought : ISought<T>
    {
        for (int at = (items.Length - 1) & -Width<T>(); at >= 0; at -= Width<T>())
        {
            if (Find(items, at, sought) is not 0 and int bits)
                return at + Elements<T>(31 - BitOperations.LeadingZeroCount((uint)bits));
        }

        return -1;
    }

    public static int Count<T>(ReadOnlySpan<T> items, T value)
    {
        int count = 0;
        for (int at = 0; (uint)at < (uint)items.Length; at += Width<T>())
            count += Elements<T>(BitOperations.PopCount((uint)Find(items, at, new One<T>(value))));

        return count;
    }

    /// <summary>Finds a sequence that is not empty, by first finding where both of its ends match.</summary>
    public static int IndexOfSequence<T>(ReadOnlySpan<T> items, ReadOnlySpan<T> sequence)
    {
        if (sequence.Length > items.Length)
            return -1;

        int last = sequence.Length - 1;
        ReadOnlySpan<T> starts = items[..^last], ends = items[last..];
        One<T> head = new(sequence[0]), tail = new(sequence[last]);
        for (int at = 0; (uint)at < (uint)starts.Length; at += Width<T>())
        {
            for (int bits = Find(starts, at, head) & Find(ends, at, tail); bits != 0;)
            {
                int bit = BitOperations.TrailingZeroCount(bits), start = at + Elements<T>(bit);
                if (CommonPrefixLength(items[start..], sequence) == sequence.Length)
                    return start;

                bits &= ~Lanes.Below(bit + Unsafe.SizeOf<T>());
            }
        }

        return -1;
    }

    public static int CommonPrefixLength<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right)
    {
        int length = Math.Min(left.Length, right.Length);
        for (int at = 0; (uint)at < (uint)length;)
        {
            ref T first = ref Unsafe.Add(ref left._reference, at);
            ref T second = ref Unsafe.Add(ref right._reference, at);
            if (length - at < Width<T>() && !(Lanes.CanRead(ref first) && Lanes.CanRead(ref second)))
            {
                if (!DefaultComparison.AreEqual(first, second))
                    return at;

                at++;
                continue;
            }

            int same = Lanes.Same(ref Unsafe.As<T, byte>(ref first), ref Unsafe.As<T, byte>(ref second));
            if (same != Lanes.All)
                return at + Math.Min(length - at, Elements<T>(BitOperations.TrailingZeroCount(~same)));

            at += Width<T>();
        }

        return length;
    }

    private static int Width<T>() => Lanes.Size / Unsafe.SizeOf<T>();

    private static int Elements<T>(int bytes) => (int)((uint)bytes / (uint)Unsafe.SizeOf<T>());

    /// <summary>The bits of the matches in one vector of the items, from an index that is within them.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Find<T, TSought>(ReadOnlySpan<T> items, int at, TSought sought) where TSought : ISought<T>
    {
        ref T first = ref Unsafe.Add(ref items._reference, at);
        if (items.Length - at >= Width<T>())
            return sought.Find(ref first);

        // Too few are left, so the vector takes in what follows them, or at the end of a page what comes before.
        int size = (items.Length - at) * Unsafe.SizeOf<T>();
        int back = Lanes.CanRead(ref first) ? 0 : Lanes.Size - size;
        return (sought.Find(ref Unsafe.AddByteOffset(ref first, (nint)(-back))) >> back) & Lanes.Below(size);
    }

    public readonly struct One<T>(T value) : ISought<T>
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Find(ref T first) => Lanes.Equal(ref first, value);
    }

    /// <summary>Any of one to three values, or anything but those.</summary>
    public readonly struct Few<T>(ReadOnlySpan<T> values, bool isMember) : ISought<T>
    {
        public const int Most = 3;

        private readonly T _first = values[0], _middle = values[values.Length / 2], _last = values[^1];
        private readonly int _inverted = isMember ? 0 : Lanes.All;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Find(ref T first) => _inverted
            ^ (Lanes.Equal(ref first, _first) | Lanes.Equal(ref first, _middle) | Lanes.Equal(ref first, _last));
    }
}
