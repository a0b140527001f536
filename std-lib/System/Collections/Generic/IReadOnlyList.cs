namespace System.Collections.Generic;

/// <summary>Values that are read by index.</summary>
public interface IReadOnlyList<out T> : IReadOnlyCollection<T>
{
    T this[int index] { get; }
}
