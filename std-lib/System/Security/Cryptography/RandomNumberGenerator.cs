namespace System.Security.Cryptography;

/// <summary>Random values that cannot be predicted, from the operating system.</summary>
public abstract class RandomNumberGenerator : IDisposable
{
    public static RandomNumberGenerator Create() => new Builtin();

    public static void Fill(Span<byte> data) => Guid.FillRandomly(ref data._reference, data.Length);

    public static byte[] GetBytes(int count)
    {
        var bytes = new byte[Require.NotNegative(count, nameof(count))];
        Fill(bytes);
        return bytes;
    }

    public static int GetInt32(int toExclusive)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(toExclusive);
        return GetInt32(0, toExclusive);
    }

    public static int GetInt32(int fromInclusive, int toExclusive)
    {
        if (fromInclusive >= toExclusive)
            Throw.InvertedRange();

        uint size = (uint)(toExclusive - fromInclusive);
        uint drawn = 0;
        // Draws from the last, partial run of values would favour small results.
        do
            Fill(MemoryMarshal.AsBytes(new Span<uint>(ref drawn)));
        while (drawn >= uint.MaxValue / size * size);

        return fromInclusive + (int)(drawn % size);
    }

    public static void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty)
            Throw.Argument("There is nothing to choose from.", nameof(choices));

        foreach (ref T item in destination)
            item = choices[GetInt32(choices.Length)];
    }

    public static T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        var items = new T[Require.NotNegative(length, nameof(length))];
        GetItems(choices, items);
        return items;
    }

    public static string GetString(ReadOnlySpan<char> choices, int length) => new(GetItems(choices, length));

    public static string GetHexString(int stringLength, bool lowercase = false) =>
        GetString(lowercase ? "0123456789abcdef" : "0123456789ABCDEF", stringLength);

    public static void GetHexString(Span<char> destination, bool lowercase = false) =>
        GetHexString(destination.Length, lowercase).CopyTo(destination);

    public static void Shuffle<T>(Span<T> values)
    {
        for (int index = 0; index < values.Length - 1; index++)
        {
            int other = GetInt32(index, values.Length);
            (values[index], values[other]) = (values[other], values[index]);
        }
    }

    public abstract void GetBytes(byte[] data);

    public virtual void GetBytes(byte[] data, int offset, int count) =>
        GetBytes(Require.Segment(data, offset, count, nameof(data)));

    public virtual void GetBytes(Span<byte> data)
    {
        var bytes = new byte[data.Length];
        GetBytes(bytes);
        bytes.CopyTo(data);
    }

    public virtual void GetNonZeroBytes(byte[] data) => GetNonZeroBytes(Require.Elements(data, nameof(data)));

    public virtual void GetNonZeroBytes(Span<byte> data)
    {
        for (GetBytes(data); data.IndexOf((byte)0) is >= 0 and int zero; data = data[zero..])
            GetBytes(data.Slice(zero, 1));
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
    }

    private sealed class Builtin : RandomNumberGenerator
    {
        public override void GetBytes(byte[] data) => Fill(Require.Elements(data, nameof(data)));
    }
}
