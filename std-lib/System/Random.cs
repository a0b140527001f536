using System.Threading;
using System.Numerics;

namespace System;

/// <summary>
/// Pseudo-random numbers. A seed gives the same sequence as on .NET, from Knuth's subtractive generator.
/// </summary>
public class Random
{
    private const int Lag = 55;
    private const int ShortLag = 21;
    private const int Modulus = int.MaxValue;
    private const int GoldenRatioDigits = 161803398;

    private static int s_unseeded;
    private readonly int[] _state = new int[Lag];
    private int _position;

    public Random()
        : this(HashCode.Combine(Clock.UnixTicks(), Environment.ProcessId, Interlocked.Increment(ref s_unseeded)))
    {
    }

    public Random(int Seed)
    {
        int previous = GoldenRatioDigits - (Seed == int.MinValue ? Modulus : Math.Abs(Seed));
        int current = 1;
        _state[Lag - 1] = previous;
        for (int i = 1; i < Lag; i++)
        {
            _state[ShortLag * i % Lag - 1] = current;
            int next = Difference(previous, current);
            previous = current;
            current = next;
        }

        for (int i = 0; i < 4 * Lag; i++)
            _state[i % Lag] = Difference(_state[i % Lag], _state[(i + 31) % Lag]);
    }

    public static Random Shared => field ??= new PerThread();

    public virtual int Next() => Step();

    public virtual int Next(int maxValue) => (int)(Sample() * Require.NotNegative(maxValue, nameof(maxValue)));

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue)
            Throw.OutOfRange(nameof(minValue));

        long range = (long)maxValue - minValue;
        return (int)((long)((range <= int.MaxValue ? Sample() : WideSample()) * range) + minValue);
    }

    public virtual long NextInt64() => NextInt64(long.MaxValue);

    public virtual long NextInt64(long maxValue) => NextInt64(0, Require.NotNegative(maxValue, nameof(maxValue)));

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue)
            Throw.OutOfRange(nameof(minValue));

        ulong range = (ulong)(maxValue - minValue);
        while (range > 1)
        {
            ulong bits = (uint)Next(1 << 22) | (ulong)(uint)Next(1 << 22) << 22 | (ulong)(uint)Next(1 << 20) << 44;
            bits >>= BitOperations.LeadingZeroCount(range - 1);
            if (bits < range)
                return minValue + (long)bits;
        }

        return minValue;
    }

    public virtual double NextDouble() => Sample();

    public virtual float NextSingle()
    {
        float value;
        do
        {
            value = (float)Sample();
        }
        while (value >= 1);

        return value;
    }

    public virtual void NextBytes(byte[] buffer) => NextBytes(Require.Elements(buffer, nameof(buffer)));

    public virtual void NextBytes(Span<byte> buffer)
    {
        foreach (ref byte item in buffer)
            item = (byte)Step();
    }

    public T[] GetItems<T>(T[] choices, int length) => GetItems<T>(Require.Elements(choices, nameof(choices)), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        var items = new T[Require.NotNegative(length, nameof(length))];
        GetItems(choices, items);
        return items;
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty)
            Throw.Argument("There is nothing to choose from.", nameof(choices));
        foreach (ref T item in destination)
            item = choices[Next(choices.Length)];
    }

    public string GetHexString(int stringLength, bool lowercase = false) =>
        GetString(HexDigits(lowercase), stringLength);

    public void GetHexString(Span<char> destination, bool lowercase = false) =>
        GetItems(HexDigits(lowercase), destination);

    public string GetString(ReadOnlySpan<char> choices, int length) => new(GetItems(choices, length));

    public void Shuffle<T>(T[] values) => Shuffle(Require.Elements(values, nameof(values)));

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            T moved = values[i];
            values[i] = values[other];
            values[other] = moved;
        }
    }

    protected virtual double Sample() => Step() * (1.0 / Modulus);

    private static int Difference(int left, int right)
    {
        int difference = left - right;
        return difference < 0 ? difference + Modulus : difference;
    }

    private static ReadOnlySpan<char> HexDigits(bool lowercase) => lowercase ? "0123456789abcdef" : "0123456789ABCDEF";

    private protected virtual int Step()
    {
        int position = _position;
        int other = position < Lag - ShortLag ? position + ShortLag : position + ShortLag - Lag;
        _position = position == Lag - 1 ? 0 : position + 1;
        return _state[position] = Math.Min(Difference(_state[position], _state[other]), Modulus - 1);
    }

    /// <summary>A sample with one more bit, for ranges wider than an integer.</summary>
    private double WideSample()
    {
        double value = Step();
        if (Step() % 2 == 0)
            value = -value;

        return (value + (Modulus - 1)) / (2.0 * Modulus - 1);
    }

    /// <summary>One object that threads can share, because each draws from a generator of its own.</summary>
    private sealed class PerThread() : Random(0)
    {
        [ThreadStatic]
        private static Random t_own;

        private protected override int Step() => (t_own ??= new Random()).Step();
    }
}
