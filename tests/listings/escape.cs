// Neither the box nor the object is allocated, and the tests of the type argument are gone.
using System;
using System.Runtime.CompilerServices;

class Holder
{
    public int Value;
}

static class Program
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int AsInt<T>(T value) => typeof(T) == typeof(int) ? (int)(object)value : 0;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int value) => new Holder { Value = AsInt(value) }.Value + 1;

    static void Main() => Subject(0);
}
