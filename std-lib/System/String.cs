namespace System;

/// <summary>An immutable sequence of UTF-16 code units.</summary>
public sealed unsafe partial class String
    : IComparable, IComparable<string?>, IEquatable<string?>, IEnumerable<char>, ICloneable, IPrimitive,
    ISpanParsable<string>
{
    public static readonly string Empty = "";
    private readonly int _length;
    private char _firstChar;

    // The size of a string depends on its content, so the JIT replaces each constructor with the matching Construct.
    [Intrinsic]
    public extern String(char c, int count);

    [Intrinsic]
    public extern String(char[]? value);

    [Intrinsic]
    public extern String(char[] value, int startIndex, int length);

    [Intrinsic]
    public extern String(ReadOnlySpan<char> value);

    [Intrinsic]
    public extern String(char* value);

    [Intrinsic]
    public extern String(char* value, int startIndex, int length);

    [Intrinsic]
    public extern String(sbyte* value);

    [Intrinsic]
    public extern String(sbyte* value, int startIndex, int length);

    [Intrinsic]
    public extern String(sbyte* value, int startIndex, int length, Encoding enc);

    public extern int Length { [Intrinsic] get; }

    [IndexerName("Chars")]
    public extern char this[int index] { [Intrinsic] get; }

    internal ref char FirstChar => ref _firstChar;

    /// <summary>The characters, which only the method that allocated the string may write.</summary>
    internal Span<char> Units => new(ref _firstChar, Length);

    internal ReadOnlySpan<char> Text => new(ref _firstChar, Length);

    public static implicit operator ReadOnlySpan<char>(string? value) => value.AsSpan();

    public static bool IsNullOrEmpty([NotNullWhen(false)] string? value) => value == null || value.Length == 0;

    public static bool IsNullOrWhiteSpace([NotNullWhen(false)] string? value) => value.AsSpan().IsWhiteSpace();

    public static string Intern(string str)
    {
        Require.NotNull(str, nameof(str));
        return InternCore(str, true);
    }

    public static string? IsInterned(string str)
    {
        Require.NotNull(str, nameof(str));
        return InternCore(str, false);
    }

    [Obsolete("Strings cannot be changed, so a copy has no use.")]
    public static string Copy(string str) => Construct(Require.Text(str, nameof(str)));

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
    {
        Require.NotNull(action, nameof(action));
        Require.NotNegative(length, nameof(length));
        if (length == 0)
            return "";

        string result = Allocate(length);
        action(result.Units, state);
        return result;
    }

    public static string Create(
        IFormatProvider? provider,
        [InterpolatedStringHandlerArgument("provider")] ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create(
        IFormatProvider? provider,
        Span<char> initialBuffer,
        [InterpolatedStringHandlerArgument("provider", "initialBuffer")]
        ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public TypeCode GetTypeCode() => TypeCode.String;

    public object Clone() => this;

    public override string ToString() => this;

    public string ToString(IFormatProvider? provider) => this;

    public ref readonly char GetPinnableReference() => ref _firstChar;

    public char[] ToCharArray() => Text.ToArray();

    public char[] ToCharArray(int startIndex, int length)
    {
        Require.Range(startIndex, length, Length, nameof(startIndex), nameof(startIndex));
        return Text.Slice(startIndex, length).ToArray();
    }

    public void CopyTo(Span<char> destination) => Text.CopyTo(destination);

    public bool TryCopyTo(Span<char> destination) => Text.TryCopyTo(destination);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        Text.Slice(sourceIndex, count)
            .CopyTo(Require.Elements(destination, nameof(destination)).Slice(destinationIndex, count));

    public StringRuneEnumerator EnumerateRunes() => new(this);

    public CharEnumerator GetEnumerator() => new(this);

    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal static string Construct(ReadOnlySpan<char> value)
    {
        if (value.IsEmpty)
            return "";

        string result = Allocate(value.Length);
        Buffer.Move(ref result._firstChar, ref value._reference, value.Length);
        return result;
    }

    private static string Construct(char c, int count)
    {
        Require.NotNegative(count, nameof(count));
        if (count == 0)
            return "";

        string result = Allocate(count);
        result.Units.Fill(c);
        return result;
    }

    private static string Construct(char[] value) => Construct(new ReadOnlySpan<char>(value));

    private static string Construct(char[] value, int startIndex, int length)
    {
        Require.NotNull(value, nameof(value));
        Require.Range(startIndex, length, value.Length, nameof(startIndex), nameof(length));
        return Construct(new ReadOnlySpan<char>(value, startIndex, length));
    }

    private static string Construct(char* value) =>
        Construct(MemoryMarshal.CreateReadOnlySpanFromNullTerminated(value));

    private static string Construct(char* value, int startIndex, int length) =>
        Construct(new ReadOnlySpan<char>(value + startIndex, length));

    private static string Construct(sbyte* value) =>
        Encoding.UTF8.GetString(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((byte*)value));

    private static string Construct(sbyte* value, int startIndex, int length) =>
        Encoding.UTF8.GetString((byte*)value + startIndex, length);

    private static string Construct(sbyte* value, int startIndex, int length, Encoding enc) =>
        (enc ?? Encoding.UTF8).GetString((byte*)value + startIndex, length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Allocate(int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string InternCore(string value, bool add);

    static string IParsable<string>.Parse(string s, IFormatProvider provider) =>
        s ?? throw new ArgumentNullException(nameof(s));

    static bool IParsable<string>.TryParse(
        [NotNullWhen(true)] string s, IFormatProvider provider, [MaybeNullWhen(false)] out string result) =>
        (result = s) is not null;

    static string ISpanParsable<string>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Construct(s);

    static bool ISpanParsable<string>.TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, [MaybeNullWhen(false)] out string result) =>
        (result = Construct(s)) is not null;
}
