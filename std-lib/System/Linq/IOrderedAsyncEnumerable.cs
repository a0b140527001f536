namespace System.Linq;

/// <summary>A sorted sequence whose elements are awaited.</summary>
public interface IOrderedAsyncEnumerable<out TElement> : IAsyncEnumerable<TElement>
{
    IOrderedAsyncEnumerable<TElement> CreateOrderedAsyncEnumerable<TKey>(
        Func<TElement, TKey> keySelector, IComparer<TKey>? comparer, bool descending);
}
