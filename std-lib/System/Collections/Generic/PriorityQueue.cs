namespace System.Collections.Generic;

/// <summary>
/// Elements that leave in order of priority, lowest first. The heap has four children to a node, which decides the
/// order of ties.
/// </summary>
public class PriorityQueue<TElement, TPriority>
{
    private const int Arity = 4;

    private readonly List<(TElement Element, TPriority Priority)> _heap;
    private readonly IComparer<TPriority> _comparer;

    public PriorityQueue() : this(0)
    {
    }

    public PriorityQueue(int initialCapacity) : this(initialCapacity, null)
    {
    }

    public PriorityQueue(IComparer<TPriority>? comparer) : this(0, comparer)
    {
    }

    public PriorityQueue(int initialCapacity, IComparer<TPriority>? comparer)
    {
        _heap = new List<(TElement Element, TPriority Priority)>(initialCapacity);
        _comparer = comparer;
    }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null)
    {
    }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority>? comparer)
        : this(comparer)
    {
        EnqueueRange(items);
    }

    public int Count => _heap.Count;

    public IComparer<TPriority> Comparer => _comparer ?? Comparer<TPriority>.Default;

    public UnorderedItemsCollection UnorderedItems => new(this);

    public int Capacity => _heap.Capacity;

    public void Enqueue(TElement element, TPriority priority)
    {
        _heap.Add(default);
        Rise(new(element, priority), Count - 1);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        Require.NotNull(elements, nameof(elements));
        foreach (TElement element in elements)
            Enqueue(element, priority);
    }

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        Require.NotNull(items, nameof(items));
        if (Count > 0)
        {
            foreach ((TElement Element, TPriority Priority) item in items)
                Enqueue(item.Element, item.Priority);

            return;
        }

        _heap.AddRange(items);
        for (int index = (Count + Arity - 2) / Arity - 1; index >= 0; index--)
            Sink(_heap[index], index);
    }

    public TElement Peek()
    {
        if (Count == 0)
            Throw.Empty();

        return _heap[0].Element;
    }

    public TElement Dequeue()
    {
        TElement first = Peek();
        (TElement Element, TPriority Priority) last = TakeLast();
        if (Count > 0)
            Sink(last, 0);

        return first;
    }

    public bool TryPeek([MaybeNullWhen(false)] out TElement element, [MaybeNullWhen(false)] out TPriority priority)
    {
        (TElement Element, TPriority Priority) first = Count > 0 ? _heap[0] : default;
        element = first.Element;
        priority = first.Priority;
        return Count > 0;
    }

    public bool TryDequeue([MaybeNullWhen(false)] out TElement element, [MaybeNullWhen(false)] out TPriority priority)
    {
        if (!TryPeek(out element, out priority))
            return false;

        Dequeue();
        return true;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        Count > 0 && Precedes(_heap[0].Priority, priority) ? DequeueEnqueue(element, priority) : element;

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement first = Peek();
        Sink(new(element, priority), 0);
        return first;
    }

    public bool Remove(
        TElement element,
        [MaybeNullWhen(false)] out TElement removedElement,
        [MaybeNullWhen(false)] out TPriority priority,
        IEqualityComparer<TElement>? equalityComparer = null)
    {
        int index = _heap.FindIndex(item => DefaultComparison.AreEqualBy(equalityComparer, item.Element, element));
        removedElement = index < 0 ? default : _heap[index].Element;
        priority = index < 0 ? default : _heap[index].Priority;
        if (index < 0)
            return false;

        (TElement Element, TPriority Priority) last = TakeLast();
        if (index < Count && Precedes(last.Priority, priority))
            Rise(last, index);
        else if (index < Count)
            Sink(last, index);

        return true;
    }

    public void Clear() => _heap.Clear();

    public int EnsureCapacity(int capacity) => _heap.EnsureCapacity(capacity);

    public void TrimExcess() => _heap.TrimExcess();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Precedes(TPriority left, TPriority right) => DefaultComparison.CompareBy(_comparer, left, right) < 0;

    private (TElement Element, TPriority Priority) TakeLast()
    {
        (TElement Element, TPriority Priority) last = _heap[Count - 1];
        _heap.RemoveAt(Count - 1);
        return last;
    }

    private void Rise((TElement Element, TPriority Priority) item, int index)
    {
        Span<(TElement Element, TPriority Priority)> heap = _heap.Elements;
        for (int parent;
            index > 0 && Precedes(item.Priority, heap[parent = (index - 1) / Arity].Priority);
            index = parent)
            heap[index] = heap[parent];

        heap[index] = item;
    }

    private void Sink((TElement Element, TPriority Priority) item, int index)
    {
        Span<(TElement Element, TPriority Priority)> heap = _heap.Elements;
        for (int least; (uint)(least = index * Arity + 1) < (uint)heap.Length; index = least)
        {
            int end = Math.Min(least + Arity, heap.Length);
            for (int child = least + 1; child < end; child++)
                least = Precedes(heap[child].Priority, heap[least].Priority) ? child : least;

            if (!Precedes(heap[least].Priority, item.Priority))
                break;

            heap[index] = heap[least];
        }

        heap[index] = item;
    }

    /// <summary>The elements of a queue with their priorities, in no useful order.</summary>
    public sealed class UnorderedItemsCollection : IReadOnlyCollection<(TElement Element, TPriority Priority)>
    {
        private readonly PriorityQueue<TElement, TPriority> _queue;

        internal UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue)
        {
            _queue = queue;
        }

        public int Count => _queue.Count;

        public Enumerator GetEnumerator() => new(_queue);

        IEnumerator<(TElement Element, TPriority Priority)>
            IEnumerable<(TElement Element, TPriority Priority)>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Visits the heap in the order in which it is stored.</summary>
        public struct Enumerator : IEnumerator<(TElement Element, TPriority Priority)>
        {
            private readonly IEnumerator<(TElement Element, TPriority Priority)> _items;

            internal Enumerator(PriorityQueue<TElement, TPriority> queue)
            {
                _items = queue._heap.GetEnumerator();
            }

            public (TElement Element, TPriority Priority) Current => _items.Current;

            object IEnumerator.Current => Current;

            public bool MoveNext() => _items.MoveNext();

            void IEnumerator.Reset() => _items.Reset();

            public void Dispose()
            {
            }
        }
    }
}
