namespace System.Text;

/// <summary>A Unicode scalar value.</summary>
public readonly struct Rune : IComparable<Rune>, IEquatable<Rune>
{
    public Rune(char ch) : this((int)ch)
    {
    }

    public Rune(char highSurrogate, char lowSurrogate) : this(char.ConvertToUtf32(highSurrogate, lowSurrogate))
    {
    }

    public Rune(uint value) : this((int)value)
    {
    }

    public Rune(int value)
    {
        if (!IsValid(value))
            Throw.OutOfRange(nameof(value));

        Value = value;
    }

    public static Rune ReplacementChar => new(0xFFFD);

    public int Value { get; }

    public bool IsAscii => Value < 0x80;

    public bool IsBmp => Value < 0x10000;

    public int Plane => Value >> 16;

    public int Utf16SequenceLength => IsBmp ? 1 : 2;

    public int Utf8SequenceLength => IsAscii ? 1 : Value < 0x800 ? 2 : IsBmp ? 3 : 4;

    public static bool IsValid(int value) => (uint)value <= 0x10FFFF && (value & ~0x7FF) != 0xD800;

    public static bool TryCreate(int value, out Rune result)
    {
        result = IsValid(value) ? new Rune(value) : default;
        return IsValid(value);
    }

    public static Rune GetRuneAt(string input, int index) => new(char.ConvertToUtf32(input, index));

    public static UnicodeCategory GetUnicodeCategory(Rune value) => Unicode.CategoryOf(value.Value);

    public static bool IsLetter(Rune value) => GetUnicodeCategory(value) <= UnicodeCategory.OtherLetter;

    public static bool IsDigit(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.DecimalDigitNumber;

    public static bool IsLetterOrDigit(Rune value) => IsLetter(value) || IsDigit(value);

    public static bool IsUpper(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.UppercaseLetter;

    public static bool IsLower(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.LowercaseLetter;

    public static bool IsPunctuation(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.ConnectorPunctuation and <= UnicodeCategory.OtherPunctuation;

    public static bool IsSymbol(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.MathSymbol and <= UnicodeCategory.OtherSymbol;

    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);

    public static bool IsControl(Rune value) => value.IsBmp && char.IsControl((char)value.Value);

    public static Rune ToUpperInvariant(Rune value) => new(Unicode.ToUpper(value.Value));

    public static Rune ToLowerInvariant(Rune value) => new(Unicode.ToLower(value.Value));

    public static Buffers.OperationStatus DecodeFromUtf16(
        ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        bool isPair = source.Length > 1 && char.IsSurrogatePair(source[0], source[1]);
        charsConsumed = isPair ? 2 : Math.Min(source.Length, 1);
        bool isValid = isPair || (!source.IsEmpty && !char.IsSurrogate(source[0]));
        result = isPair ? new Rune(source[0], source[1]) : isValid ? new Rune(source[0]) : ReplacementChar;
        if (isValid)
            return Buffers.OperationStatus.Done;

        return source.IsEmpty || (source.Length == 1 && char.IsHighSurrogate(source[0]))
            ? Buffers.OperationStatus.NeedMoreData
            : Buffers.OperationStatus.InvalidData;
    }

    public static Buffers.OperationStatus DecodeFromUtf8(
        ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        // The first character's bytes are the longest prefix that decodes to one character, be it the replacement.
        bytesConsumed = Math.Min(source.Length, 4);
        string text;
        while (DecodeFromUtf16(
            text = Encoding.UTF8.GetString(source.Slice(0, bytesConsumed)), out result, out int units) == 0
            && units < text.Length)
            bytesConsumed--;

        if (source.StartsWith(new ReadOnlySpan<byte>(Encoding.UTF8.GetBytes(result.ToString()))))
            return Buffers.OperationStatus.Done;

        return Encoding.UTF8.IncompleteTail(source.Slice(0, bytesConsumed)) == source.Length
            ? Buffers.OperationStatus.NeedMoreData
            : Buffers.OperationStatus.InvalidData;
    }

    public int EncodeToUtf8(Span<byte> destination) => Encoding.UTF8.GetBytes(ToString().Text, destination);

    public int EncodeToUtf16(Span<char> destination)
    {
        ToString().CopyTo(destination);
        return Utf16SequenceLength;
    }

    public static explicit operator Rune(char ch) => new(ch);

    public static explicit operator Rune(int value) => new(value);

    public static bool operator ==(Rune left, Rune right) => left.Value == right.Value;

    public static bool operator !=(Rune left, Rune right) => left.Value != right.Value;

    public static bool operator <(Rune left, Rune right) => left.Value < right.Value;

    public static bool operator <=(Rune left, Rune right) => left.Value <= right.Value;

    public static bool operator >(Rune left, Rune right) => left.Value > right.Value;

    public static bool operator >=(Rune left, Rune right) => left.Value >= right.Value;

    public int CompareTo(Rune other) => Value - other.Value;

    public bool Equals(Rune other) => this == other;

    public override bool Equals(object obj) => obj is Rune other && this == other;

    public override int GetHashCode() => Value;

    public override string ToString() => char.ConvertFromUtf32(Value);
}
