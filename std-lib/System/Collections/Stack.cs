namespace System.Collections;

/// <summary>A last-in, first-out collection of objects.</summary>
public class Stack : ICollection, ICloneable
{
    private readonly Stack<object> _items = new();

    public Stack()
    {
    }

    public Stack(ICollection col)
    {
        Require.NotNull(col, nameof(col));
        foreach (object item in col)
            _items.Push(item);
    }

    public Stack(int initialCapacity) => _items.EnsureCapacity(initialCapacity);

    public virtual int Count => _items.Count;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual void Push(object? obj) => _items.Push(obj);

    public virtual object? Pop() => _items.Pop();

    public virtual object? Peek() => _items.Peek();

    public virtual bool Contains(object? obj) => _items.Contains(obj);

    public virtual void Clear() => _items.Clear();

    public virtual object?[] ToArray() => _items.ToArray();

    public virtual void CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    public virtual object Clone() => new Stack(new Stack(this));

    public static Stack Synchronized(Stack stack)
    {
        Require.NotNull(stack, nameof(stack));
        return new SynchronizedStack(stack);
    }
}
