namespace System.Text;

/// <summary>A Unicode scalar value.</summary>
public readonly partial struct Rune : IComparable, IComparable<Rune>, IEquatable<Rune>, IWritable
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

    public static bool IsValid(uint value) => IsValid((int)value);

    public static bool TryCreate(uint value, out Rune result) => TryCreate((int)value, out result);

    public static bool TryCreate(char ch, out Rune result) => TryCreate((int)ch, out result);

    public static bool TryCreate(char highSurrogate, char lowSurrogate, out Rune result) =>
        TryCreate(
            char.IsSurrogatePair(highSurrogate, lowSurrogate) ? char.ConvertToUtf32(highSurrogate, lowSurrogate) : -1,
            out result);

    public static bool TryGetRuneAt(string input, int index, out Rune value) =>
        char.IsSurrogatePair(input, index)
            ? TryCreate(input[index], input[index + 1], out value)
            : TryCreate(input[index], out value);

    public static double GetNumericValue(Rune value) => Globalization.Unicode.NumericValueOf(value.Value);

    public static Rune GetRuneAt(string input, int index) => new(char.ConvertToUtf32(input, index));

    public static UnicodeCategory GetUnicodeCategory(Rune value) => Globalization.Unicode.CategoryOf(value.Value);

    public static bool IsLetter(Rune value) => GetUnicodeCategory(value) <= UnicodeCategory.OtherLetter;

    public static bool IsDigit(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.DecimalDigitNumber;

    public static bool IsLetterOrDigit(Rune value) => IsLetter(value) || IsDigit(value);

    public static bool IsUpper(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.UppercaseLetter;

    public static bool IsLower(Rune value) => GetUnicodeCategory(value) == UnicodeCategory.LowercaseLetter;

    public static bool IsPunctuation(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.ConnectorPunctuation and <= UnicodeCategory.OtherPunctuation;

    public static bool IsSymbol(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.MathSymbol and <= UnicodeCategory.OtherSymbol;

    public static bool IsNumber(Rune value) =>
        GetUnicodeCategory(value) is >= UnicodeCategory.DecimalDigitNumber and <= UnicodeCategory.OtherNumber;

    public static bool IsSeparator(Rune value) => value.IsBmp && char.IsSeparator((char)value.Value);

    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);

    public static bool IsControl(Rune value) => value.IsBmp && char.IsControl((char)value.Value);

    public static Rune ToUpperInvariant(Rune value) => ToUpper(value, CultureInfo.InvariantCulture);

    public static Rune ToUpper(Rune value, CultureInfo culture) =>
        TextInfo.Of(culture).ChangeCase(value, toUpper: true);

    public static Rune ToLowerInvariant(Rune value) => ToLower(value, CultureInfo.InvariantCulture);

    public static Rune ToLower(Rune value, CultureInfo culture) =>
        TextInfo.Of(culture).ChangeCase(value, toUpper: false);

    public static explicit operator Rune(char ch) => new(ch);

    public static explicit operator Rune(int value) => new(value);

    public static explicit operator Rune(uint value) => new(value);

    public static bool operator ==(Rune left, Rune right) => left.Value == right.Value;

    public static bool operator !=(Rune left, Rune right) => left.Value != right.Value;

    public static bool operator <(Rune left, Rune right) => left.Value < right.Value;

    public static bool operator <=(Rune left, Rune right) => left.Value <= right.Value;

    public static bool operator >(Rune left, Rune right) => left.Value > right.Value;

    public static bool operator >=(Rune left, Rune right) => left.Value >= right.Value;

    public int CompareTo(Rune other) => Value - other.Value;

    public bool Equals(Rune other) => this == other;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is Rune other && this == other;

    public override int GetHashCode() => Value;

    public override string ToString() => char.ConvertFromUtf32(Value);

    int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo(Require.Comparand<Rune>(obj));

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        EncodeToUtf16(text.Extend(Utf16SequenceLength));
}
