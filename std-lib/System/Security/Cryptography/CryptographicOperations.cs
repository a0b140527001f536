namespace System.Security.Cryptography;

/// <summary>Operations whose timing does not give secrets away.</summary>
public static class CryptographicOperations
{
    public static bool FixedTimeEquals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right)
    {
        int difference = left.Length ^ right.Length;
        for (int i = 0; i < left.Length && i < right.Length; i++)
            difference |= left[i] ^ right[i];

        return difference == 0;
    }
}
