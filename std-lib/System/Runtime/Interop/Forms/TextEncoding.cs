namespace System.Runtime.Interop;

/// <summary>One of the two encodings of text in C. What .NET calls ANSI is UTF-8 on Linux.</summary>
internal readonly unsafe struct TextEncoding(bool isWide)
{
    internal static TextEncoding Utf8 => new(isWide: false);

    internal static TextEncoding Utf16 => new(isWide: true);

    internal int UnitSize => isWide ? 2 : 1;

    /// <summary>The most bytes that one <c>char</c> can take.</summary>
    internal int MaxCharSize => isWide ? 2 : 3;

    /// <summary>The encoding of a pointer to text, or null if the directive is for something else.</summary>
    internal static TextEncoding? At(in MarshalSite site) => site.Directive.Type switch
    {
        MarshalDirective.Unspecified => new TextEncoding(site.IsWide),
        UnmanagedType.LPStr or UnmanagedType.LPUTF8Str => Utf8,
        UnmanagedType.LPWStr or UnmanagedType.LPTStr => Utf16,
        _ => null,
    };

    internal int ByteCount(ReadOnlySpan<char> text) => isWide ? 2 * text.Length : Encoding.UTF8.GetByteCount(text);

    /// <summary>Writes the text and a terminator, where there is room for both, and returns the text's size.</summary>
    internal int Write(ReadOnlySpan<char> text, byte* destination, int room)
    {
        if (isWide)
        {
            text.CopyTo(new Span<char>(destination, text.Length));
            ((char*)destination)[text.Length] = '\0';
            return 2 * text.Length;
        }
        int size = UTF8Encoding.FromUtf16(ref MemoryMarshal.GetReference(text), text.Length, ref *destination, room);
        destination[size] = 0;
        return size;
    }

    /// <summary>A terminated copy, from <c>malloc</c>.</summary>
    internal byte* Allocate(ReadOnlySpan<char> text)
    {
        int room = checked(ByteCount(text) + UnitSize);
        var copy = (byte*)NativeMemory.Alloc((nuint)room);
        Write(text, copy, room);
        return copy;
    }

    /// <summary>The bytes before the terminator, or else as many as there is room for.</summary>
    internal int Measure(byte* start, int room = int.MaxValue) =>
        isWide ? 2 * CountWide((char*)start, room / 2) : CountNarrow(start, room);

    internal string Read(byte* start, int room = int.MaxValue) => Decode(start, Measure(start, room));

    internal string Decode(byte* start, int size) =>
        isWide ? new string((char*)start, 0, size / 2) : Encoding.UTF8.GetString(new ReadOnlySpan<byte>(start, size));

    private static int CountWide(char* start, int most)
    {
        int count = 0;
        while (count < most && start[count] != 0)
            count++;
        return count;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CountNarrow(byte* start, int most);
}
