namespace System.Buffers;

/// <summary>A format of one letter and an optional precision.</summary>
public readonly struct StandardFormat : IEquatable<StandardFormat>
{
    public const byte NoPrecision = byte.MaxValue;
    public const byte MaxPrecision = 99;

    public StandardFormat(char symbol, byte precision = NoPrecision)
    {
        Require.InRange(symbol, 0, byte.MaxValue, nameof(symbol));
        if (precision is > MaxPrecision and not NoPrecision)
            Throw.OutOfRange(nameof(precision));
        (Symbol, Precision) = (symbol, precision);
    }

    public char Symbol { get; }

    public byte Precision { get; }

    public bool HasPrecision => Precision != NoPrecision;

    public bool IsDefault => this == default;

    public static implicit operator StandardFormat(char symbol) => new(symbol);

    public static bool operator ==(StandardFormat left, StandardFormat right) => left.Equals(right);

    public static bool operator !=(StandardFormat left, StandardFormat right) => !left.Equals(right);

    public static StandardFormat Parse(string? format) => Parse(format.AsSpan());

    public static StandardFormat Parse(ReadOnlySpan<char> format) =>
        TryParse(format, out StandardFormat result) ? result : throw Errors.BadFormat();

    public static bool TryParse(ReadOnlySpan<char> format, out StandardFormat result)
    {
        byte precision = NoPrecision;
        bool isValid = format.Length <= 1
            || (byte.TryParse(format[1..], NumberStyles.None, null, out precision) && precision <= MaxPrecision);
        result = isValid && !format.IsEmpty ? new StandardFormat(format[0], precision) : default;
        return isValid;
    }

    public bool Equals(StandardFormat other) => Symbol == other.Symbol && Precision == other.Precision;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is StandardFormat other && Equals(other);

    public override int GetHashCode() => Symbol ^ Precision;

    public override string ToString() => Symbol == 0 ? "" : HasPrecision ? $"{Symbol}{Precision}" : Symbol.ToString();
}
