namespace System.Collections.Immutable;

public sealed partial class ImmutableList<T>
{
    /// <summary>Collects edits, and then makes one list of them.</summary>
    public sealed class Builder : IUntypedList<T>, IReadOnlyList<T>
    {
        private ImmutableList<T> _list;

        internal Builder(ImmutableList<T> list) => _list = list;

        public int Count => _list.Count;

        public T this[int index]
        {
            get => _list[index];
            set => _list = _list.SetItem(index, value);
        }

        public ref readonly T ItemRef(int index) => ref _list.ItemRef(index);

        public void Add(T item) => _list = _list.Add(item);

        public void AddRange(IEnumerable<T> items) => _list = _list.AddRange(items);

        public void Insert(int index, T item) => _list = _list.Insert(index, item);

        public void InsertRange(int index, IEnumerable<T> items) => _list = _list.InsertRange(index, items);

        public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

        public void Replace(T oldValue, T newValue, IEqualityComparer<T>? equalityComparer)
        {
            if (IndexOf(oldValue, 0, Count, equalityComparer) is >= 0 and int index)
                this[index] = newValue;
        }

        public bool Remove(T item) => Remove(item, null);

        public bool Remove(T item, IEqualityComparer<T>? equalityComparer) =>
            _list != (_list = _list.Remove(item, equalityComparer));

        public void RemoveAt(int index) => _list = _list.RemoveAt(index);

        public int RemoveAll(Predicate<T> match) => Count - (_list = _list.RemoveAll(match)).Count;

        public void RemoveRange(int index, int count) => _list = _list.RemoveRange(index, count);

        public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T>? equalityComparer) =>
            _list = _list.RemoveRange(items, equalityComparer);

        public void Clear() => _list = Empty;

        public void Reverse() => _list = _list.Reverse();

        public void Reverse(int index, int count) => _list = _list.Reverse(index, count);

        public void Sort() => _list = _list.Sort();

        public void Sort(Comparison<T> comparison) => _list = _list.Sort(comparison);

        public void Sort(IComparer<T>? comparer) => _list = _list.Sort(comparer);

        public void Sort(int index, int count, IComparer<T>? comparer) => _list = _list.Sort(index, count, comparer);

        public bool Contains(T item) => _list.Contains(item);

        public int IndexOf(T item) => IndexOf(item, 0);

        public int IndexOf(T item, int index) => IndexOf(item, index, Count - index);

        public int IndexOf(T item, int index, int count) => IndexOf(item, index, count, null);

        public int IndexOf(T item, int index, int count, IEqualityComparer<T>? equalityComparer) =>
            _list.IndexOf(item, index, count, equalityComparer);

        public int LastIndexOf(T item) => LastIndexOf(item, Count - 1);

        public int LastIndexOf(T item, int startIndex) => LastIndexOf(item, startIndex, startIndex + 1);

        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T>? equalityComparer) =>
            _list.LastIndexOf(item, startIndex, count, equalityComparer);

        public bool Exists(Predicate<T> match) => _list.Exists(match);

        public bool TrueForAll(Predicate<T> match) => _list.TrueForAll(match);

        public T? Find(Predicate<T> match) => _list.Find(match);

        public T? FindLast(Predicate<T> match) => _list.FindLast(match);

        public ImmutableList<T> FindAll(Predicate<T> match) => _list.FindAll(match);

        public int FindIndex(Predicate<T> match) => _list.FindIndex(match);

        public int FindIndex(int startIndex, Predicate<T> match) => _list.FindIndex(startIndex, match);

        public int FindIndex(int startIndex, int count, Predicate<T> match) =>
            _list.FindIndex(startIndex, count, match);

        public int FindLastIndex(Predicate<T> match) => _list.FindLastIndex(match);

        public int FindLastIndex(int startIndex, Predicate<T> match) => _list.FindLastIndex(startIndex, match);

        public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
            _list.FindLastIndex(startIndex, count, match);

        public int BinarySearch(T item) => _list.BinarySearch(item);

        public int BinarySearch(T item, IComparer<T>? comparer) => _list.BinarySearch(item, comparer);

        public int BinarySearch(int index, int count, T item, IComparer<T>? comparer) =>
            _list.BinarySearch(index, count, item, comparer);

        public ImmutableList<T> GetRange(int index, int count) => _list.GetRange(index, count);

        public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => _list.ConvertAll(converter);

        public void ForEach(Action<T> action) => _list.ForEach(action);

        public void CopyTo(T[] array) => _list.CopyTo(array);

        public void CopyTo(T[] array, int arrayIndex) => _list.CopyTo(array, arrayIndex);

        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            _list.CopyTo(index, array, arrayIndex, count);

        public ImmutableList<T> ToImmutable() => _list;

        public Enumerator GetEnumerator() => _list.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    }
}
