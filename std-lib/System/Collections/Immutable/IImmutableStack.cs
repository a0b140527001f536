namespace System.Collections.Immutable;

/// <summary>A stack whose edits give new stacks.</summary>
[CollectionBuilder(typeof(ImmutableStack), nameof(ImmutableStack.Create))]
public interface IImmutableStack<T> : IEnumerable<T>
{
    bool IsEmpty { get; }

    T Peek();

    IImmutableStack<T> Push(T value);

    IImmutableStack<T> Pop();

    IImmutableStack<T> Clear();
}
