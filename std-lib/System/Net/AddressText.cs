using System.Linq;

namespace System.Net;

/// <summary>Reads and spells IP addresses, as 4 or 16 bytes in network order. Bad text reads as null.</summary>
internal static class AddressText
{
    private const int Groups = 8;

    /// <summary>An address may have fewer than four numbers, in which case the last fills the rest.</summary>
    public static byte[] ParseVersion4(string text)
    {
        string[] parts = text.Split('.');
        long address = 0;
        for (int i = 0; i < parts.Length; i++)
        {
            int width = i < parts.Length - 1 ? 8 : 32 - 8 * i;
            if (parts.Length > 4 || !TryParseNumber(parts[i], out long value) || value >> width != 0)
                return null;
            address = address << width | value;
        }

        return [(byte)(address >> 24), (byte)(address >> 16), (byte)(address >> 8), (byte)address];
    }

    public static byte[] ParseVersion6(string text)
    {
        string[] halves = text.Split("::");
        byte[] head = ParseGroups(halves[0], isLast: halves.Length == 1);
        if (halves.Length == 1)
            return head?.Length == 2 * Groups ? head : null;
        if (halves.Length > 2 || head == null || ParseGroups(halves[1], isLast: true) is not { } tail)
            return null;
        int zeros = 2 * Groups - head.Length - tail.Length;
        return zeros > 0 ? [.. head, .. new byte[zeros], .. tail] : null;
    }

    public static string Format(byte[] address)
    {
        if (address.Length == 4)
            return string.Join('.', address);
        string[] groups = [.. address.Chunk(2).Select(pair => (pair[0] << 8 | pair[1]).ToString("x"))];
        if (groups is ["0", "0", "0", "0", "0", "0" or "ffff", not "0", _])
            groups = [.. groups[..^2], Format(address[^4..])];

        // The first of the longest runs of zeros is left out (RFC 5952).
        (int start, int length) = Enumerable.Range(0, groups.Length)
            .Select(first => (first, Length: groups.Skip(first).TakeWhile(group => group == "0").Count()))
            .MaxBy(run => run.Length);
        return length < 2
            ? string.Join(':', groups)
            : string.Join(':', groups[..start]) + "::" + string.Join(':', groups[(start + length)..]);
    }

    /// <summary>Reads groups between colons. Those that end an address may end in one of version 4.</summary>
    private static byte[] ParseGroups(string text, bool isLast)
    {
        var bytes = new List<byte>();
        string[] groups = text == "" ? [] : text.Split(':');
        foreach ((int index, string group) in groups.Index())
        {
            if (group.Length <= 4 && ushort.TryParse(group, NumberStyles.AllowHexSpecifier, null, out ushort value))
                bytes.AddRange((byte)(value >> 8), (byte)value);
            else if (isLast && index == groups.Length - 1 && ParseVersion4(group) is { } tail && Format(tail) == group)
                bytes.AddRange(tail);
            else
                return null;
        }

        return bytes.ToArray();
    }

    /// <summary>Reads a number as C does: in hexadecimal after <c>0x</c>, and in octal after a zero.</summary>
    private static bool TryParseNumber(ReadOnlySpan<char> text, out long value) => text switch
    {
        ['0', 'x' or 'X', .. var digits] =>
            IntegerParser.TryParseBits(digits, 4, IntegerKind.UInt32, out value) == ParseStatus.Parsed,
        ['0', _, ..] => IntegerParser.TryParseBits(text, 3, IntegerKind.UInt32, out value) == ParseStatus.Parsed,
        _ => long.TryParse(text, NumberStyles.None, null, out value),
    };
}
