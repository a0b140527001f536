namespace System.Collections.Generic;

/// <summary>A sequence of values.</summary>
public interface IEnumerable<out T> : IEnumerable
{
    new IEnumerator<T> GetEnumerator();
}
