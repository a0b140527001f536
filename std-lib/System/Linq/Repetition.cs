namespace System.Linq;

/// <summary>One value, a number of times.</summary>
internal sealed class Repetition<T>(T value, int count) : Indexed<T>
{
    public override int Count => count;

    public override T this[int index] => value;

    public override void CopyTo(Span<T> destination) => destination.Fill(value);
}
