using System;

static class Closures
{
    static Func<T> OnTheHeap<T>(T value) => () => value;

    static Func<int> Cached() => () => 1;

    static int OnTheStack(int total)
    {
        void Add(int amount) => total += amount;
        Add(2);
        return total;
    }
}
