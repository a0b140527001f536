// A struct too large to be passed as its scalars still stays in registers, and the fields that nothing reads are gone.
using System.Runtime.CompilerServices;

struct Wide
{
    public double A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q;
    public byte Tag;
    public int Count;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Wide operator +(Wide left, Wide right)
    {
        left.A += right.B;
        left.Tag++;
        return left;
    }
}

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static double Subject(Wide[] steps)
    {
        Wide sum = default;
        foreach (Wide step in steps)
            sum += step;
        return sum.A + sum.Tag;
    }

    static void Main() => Subject(new Wide[2]);
}
