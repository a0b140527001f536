namespace System.Buffers;

/// <summary>Conveniences for buffer writers.</summary>
public static class BuffersExtensions
{
    public static void Write<T>(this IBufferWriter<T> writer, ReadOnlySpan<T> value)
    {
        value.CopyTo(writer.GetSpan(value.Length));
        writer.Advance(value.Length);
    }

    public static void CopyTo<T>(this in ReadOnlySequence<T> source, Span<T> destination)
    {
        if (source.Length > destination.Length)
            Throw.OutOfRange(nameof(destination));

        foreach (ReadOnlyMemory<T> block in source)
        {
            block.Span.CopyTo(destination);
            destination = destination[block.Length..];
        }
    }

    public static T[] ToArray<T>(this in ReadOnlySequence<T> sequence)
    {
        var items = new T[sequence.Length];
        sequence.CopyTo(items);
        return items;
    }

    public static SequencePosition? PositionOf<T>(this in ReadOnlySequence<T> source, T value) where T : IEquatable<T>?
    {
        long passed = 0;
        foreach (ReadOnlyMemory<T> block in source)
        {
            if (block.Span.IndexOf(value) is >= 0 and int index)
                return source.GetPosition(passed + index);

            passed += block.Length;
        }

        return null;
    }
}
