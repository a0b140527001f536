namespace System.Collections.Generic;

/// <summary>
/// Musser's introspective sort. Its pivots and thresholds leave equal keys in the order that .NET leaves them.
/// </summary>
internal static class Introsort<T, TOrder> where TOrder : struct, IOrder<T>
{
    private const int InsertionLimit = 16;

    public static void Sort(Span<T> items, TOrder order, int depth)
    {
        while (items.Length > InsertionLimit)
        {
            if (depth-- == 0)
            {
                SortByHeap(items, order);
                return;
            }

            int pivot = Partition(items, order);
            Sort(items.Slice(pivot + 1), order, depth);
            items = items.Slice(0, pivot);
        }

        if (items.Length == 2)
            Order(ref items[0], ref items[1], order);
        else if (items.Length == 3)
            OrderThree(items, order);
        else
            SortByInsertion(items, order);
    }

    private static int Partition(Span<T> items, TOrder order)
    {
        OrderThree(items, order);
        int low = 0;
        int high = items.Length - 2;
        Swap(ref items[(items.Length - 1) / 2], ref items[high]);
        T pivot = items[high];
        while (low < high)
        {
            do
                low++;
            while (order.Precedes(items[low], pivot));

            do
                high--;
            while (order.Precedes(pivot, items[high]));

            if (low < high)
                Swap(ref items[low], ref items[high]);
        }

        Swap(ref items[low], ref items[items.Length - 2]);
        return low;
    }

    private static void SortByInsertion(Span<T> items, TOrder order)
    {
        for (int i = 1; i < items.Length; i++)
        {
            T item = items[i];
            int hole = i;
            for (; hole > 0 && order.Precedes(item, items[hole - 1]); hole--)
                items[hole] = items[hole - 1];

            items[hole] = item;
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void SortByHeap(Span<T> items, TOrder order)
    {
        for (int root = items.Length / 2 - 1; root >= 0; root--)
            Sink(items, root, order);

        for (int last = items.Length - 1; last > 0; last--)
        {
            Swap(ref items[0], ref items[last]);
            Sink(items.Slice(0, last), 0, order);
        }
    }

    private static void Sink(Span<T> heap, int index, TOrder order)
    {
        for (int child; index < heap.Length / 2; index = child)
        {
            child = 2 * index + 1;
            if (child + 1 < heap.Length && order.Precedes(heap[child], heap[child + 1]))
                child++;
            if (!order.Precedes(heap[index], heap[child]))
                return;

            Swap(ref heap[index], ref heap[child]);
        }
    }

    /// <summary>Orders the first, middle and last elements.</summary>
    private static void OrderThree(Span<T> items, TOrder order)
    {
        ref T middle = ref items[(items.Length - 1) / 2];
        ref T last = ref items[items.Length - 1];
        Order(ref items[0], ref middle, order);
        Order(ref items[0], ref last, order);
        Order(ref middle, ref last, order);
    }

    private static void Order(ref T first, ref T second, TOrder order)
    {
        if (order.Follows(first, second))
            Swap(ref first, ref second);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Swap(ref T first, ref T second)
    {
        T moved = first;
        first = second;
        second = moved;
    }
}
