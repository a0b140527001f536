using System.Linq;

namespace System.Collections.Immutable;

/// <summary>Creates immutable stacks.</summary>
public static class ImmutableStack
{
    public static ImmutableStack<T> Create<T>() => ImmutableStack<T>.Empty;

    public static ImmutableStack<T> Create<T>(T item) => Create(new[] { item });

    public static ImmutableStack<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableStack<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableStack<T> CreateRange<T>(IEnumerable<T> items) =>
        items.Aggregate(ImmutableStack<T>.Empty, (stack, item) => stack.Push(item));

    public static IImmutableStack<T> Pop<T>(this IImmutableStack<T> stack, out T value)
    {
        value = stack.Peek();
        return stack.Pop();
    }
}
