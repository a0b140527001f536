namespace System.IO.Compression;

/// <summary>The checksum of ISO 3309, which zip files use.</summary>
internal static class Crc32
{
    private const uint Polynomial = 0xEDB88320;
    private static readonly uint[] s_table = [.. Linq.Enumerable.Select(Linq.Enumerable.Range(0, 256), Remainder)];

    public static uint Append(uint checksum, ReadOnlySpan<byte> bytes)
    {
        uint state = ~checksum;
        uint[] table = s_table;
        foreach (byte next in bytes)
            state = table[(byte)(state ^ next)] ^ (state >> 8);

        return ~state;
    }

    private static uint Remainder(int value)
    {
        uint state = (uint)value;
        for (int bit = 0; bit < 8; bit++)
            state = (state >> 1) ^ ((state & 1) * Polynomial);

        return state;
    }
}
