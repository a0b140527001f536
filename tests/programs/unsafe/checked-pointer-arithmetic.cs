using System;

unsafe
{
    int* low = (int*)4, middle = (int*)long.MaxValue, high = (int*)(ulong.MaxValue - 3);
    int one = 1, minusOne = -1;
    long huge = long.MaxValue;
    ulong half = 1UL << 61;
    Try("high + 1", () => (ulong)checked(high + one));
    Try("unchecked", () => (ulong)(high + one));
    Try("1 + high", () => (ulong)checked(one + high));
    Try("middle + 1", () => (ulong)checked(middle + one));
    Try("low - 1", () => (ulong)checked(low - one));
    Try("low - 2", () => (ulong)checked(low - 2));
    Try("low + -1", () => (ulong)checked(low + minusOne));
    Try("low + huge", () => (ulong)checked(low + huge));
    Try("low + half", () => (ulong)checked(low + half));
    Try("&low[-1]", () => (ulong)checked(&low[minusOne]));
    Try("&low[huge]", () => (ulong)checked(&low[huge]));
    Try("high++", () => { int* next = high; checked { next++; } return (ulong)next; });
}

static void Try(string name, Func<ulong> address)
{
    try { Console.WriteLine($"{name}: {address():x}"); }
    catch (OverflowException) { Console.WriteLine($"{name}: overflow"); }
}
