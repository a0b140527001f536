using System.Numerics;

namespace System.Buffers;

/// <summary>Lends arrays, so that temporary buffers can be used again.</summary>
public abstract class ArrayPool<T>
{
    public static ArrayPool<T> Shared { get; } = Create();

    public static ArrayPool<T> Create() => new BySize(BySize.Longest, 8);

    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket);
        return new BySize(Math.Min(maxArrayLength, BySize.Longest), maxArraysPerBucket);
    }

    public abstract T[] Rent(int minimumLength);

    public abstract void Return(T[] array, bool clearArray = false);

    /// <summary>Keeps a few arrays of each power of two.</summary>
    private sealed class BySize(int longest, int keptOfEachSize) : ArrayPool<T>
    {
        private const int Shortest = 16;
        public const int Longest = 1 << 30;

        private readonly Stack<T[]>[] _spares = new Stack<T[]>[31];

        public override T[] Rent(int minimumLength)
        {
            if (Require.NotNegative(minimumLength, nameof(minimumLength)) == 0 || minimumLength > longest)
                return new T[minimumLength];

            int length = (int)BitOperations.RoundUpToPowerOf2((uint)Math.Max(minimumLength, Shortest));
            lock (_spares)
                return SparesOf(length).TryPop(out T[] array) ? array : new T[length];
        }

        public override void Return(T[] array, bool clearArray = false)
        {
            Require.NotNull(array, nameof(array));
            if (array.Length == 0 || array.Length > longest)
                return;
            if (!int.IsPow2(array.Length) || array.Length < Shortest)
                Throw.Argument("The array did not come from this pool.", nameof(array));
            if (clearArray)
                Array.Clear(array);

            lock (_spares)
            {
                if (SparesOf(array.Length).Count < keptOfEachSize)
                    SparesOf(array.Length).Push(array);
            }
        }

        private Stack<T[]> SparesOf(int length) => _spares[int.Log2(length)] ??= new Stack<T[]>();
    }
}
