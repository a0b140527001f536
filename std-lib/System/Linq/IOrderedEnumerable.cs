namespace System.Linq;

/// <summary>A sorted sequence, whose ties a further key can break.</summary>
public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(
        Func<TElement, TKey> keySelector, IComparer<TKey>? comparer, bool descending);
}
