namespace System;

/// <summary>A version number of two to four parts. A part that is not given is -1.</summary>
public sealed class Version
    : ICloneable, IComparable, IComparable<Version?>, IEquatable<Version?>, IWritable, IUtf8SpanParsable<Version>
{
    public Version() : this(0, 0)
    {
    }

    public Version(int major, int minor)
    {
        Major = Part(major, nameof(major));
        Minor = Part(minor, nameof(minor));
    }

    public Version(int major, int minor, int build) : this(major, minor) => Build = Part(build, nameof(build));

    public Version(int major, int minor, int build, int revision) : this(major, minor, build) =>
        Revision = Part(revision, nameof(revision));

    public Version(string version)
    {
        Version parsed = Parse(version);
        Major = parsed.Major;
        Minor = parsed.Minor;
        Build = parsed.Build;
        Revision = parsed.Revision;
    }

    public int Major { get; }

    public int Minor { get; }

    public int Build { get; } = -1;

    public int Revision { get; } = -1;

    public short MajorRevision => (short)(Revision >> 16);

    public short MinorRevision => (short)Revision;

    private int PartCount => Build < 0 ? 2 : Revision < 0 ? 3 : 4;

    public static bool operator ==(Version? v1, Version? v2) => Compare(v1, v2) == 0;

    public static bool operator !=(Version? v1, Version? v2) => Compare(v1, v2) != 0;

    public static bool operator <(Version? v1, Version? v2) => Compare(v1, v2) < 0;

    public static bool operator <=(Version? v1, Version? v2) => Compare(v1, v2) <= 0;

    public static bool operator >(Version? v1, Version? v2) => Compare(v1, v2) > 0;

    public static bool operator >=(Version? v1, Version? v2) => Compare(v1, v2) >= 0;

    public static Version Parse(string input)
    {
        Require.NotNull(input, nameof(input));
        string[] parts = input.Split('.');
        if (parts.Length is < 2 or > 4)
            throw new ArgumentException("A version has two to four parts.", nameof(input));
        return FromParts(Array.ConvertAll(parts, part => int.Parse(part, CultureInfo.InvariantCulture)));
    }

    public static Version Parse(ReadOnlySpan<char> input) => Parse(input.ToString());

    public static bool TryParse([NotNullWhen(true)] string? input, [NotNullWhen(true)] out Version? result)
    {
        result = null;
        string[] parts = (input ?? "").Split('.');
        var numbers = new int[parts.Length];
        for (int i = 0; i < parts.Length; i++)
        {
            if (!int.TryParse(parts[i], NumberStyles.Integer, CultureInfo.InvariantCulture, out numbers[i])
                || numbers[i] < 0)
                return false;
        }
        if (parts.Length is >= 2 and <= 4)
            result = FromParts(numbers);
        return result is not null;
    }

    public static bool TryParse(ReadOnlySpan<char> input, [NotNullWhen(true)] out Version? result) =>
        TryParse(input.ToString(), out result);

    public static Version Parse(ReadOnlySpan<byte> utf8Text) => Parse(Utf8Text.Decode(utf8Text));

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, [NotNullWhen(true)] out Version? result) =>
        TryParse(Utf8Text.Decode(utf8Text), out result);

    public object Clone() => MemberwiseClone();

    public int CompareTo(object? version) => version is null or Version
        ? Compare(this, (Version)version)
        : throw new ArgumentException("A version can be compared only with another.", nameof(version));

    public int CompareTo(Version? value) => Compare(this, value);

    public bool Equals([NotNullWhen(true)] Version? obj) => this == obj;

    public override bool Equals([NotNullWhen(true)] object? obj) => this == obj as Version;

    public override int GetHashCode() => HashCode.Combine(Major, Minor, Build, Revision);

    public override string ToString() => ToString(PartCount);

    public string ToString(int fieldCount)
    {
        if (fieldCount < 0 || fieldCount > PartCount)
            throw new ArgumentException("This version has " + PartCount + " parts.", nameof(fieldCount));
        return string.Join(
            ".", new[] { Major.ToString(), Minor.ToString(), Build.ToString(), Revision.ToString() }, 0, fieldCount);
    }

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        TryFormat(destination, PartCount, out charsWritten);

    public bool TryFormat(Span<char> destination, int fieldCount, out int charsWritten) =>
        TextBuilder.TryCopy(ToString(fieldCount), destination, out charsWritten);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        TryFormat(utf8Destination, PartCount, out bytesWritten);

    public bool TryFormat(Span<byte> utf8Destination, int fieldCount, out int bytesWritten) =>
        Utf8Text.TryEncode(ToString(fieldCount), utf8Destination, out bytesWritten);

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        text.Append(ToString());

    static Version IUtf8SpanParsable<Version>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text);

    static bool IUtf8SpanParsable<Version>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, [NotNullWhen(true)] out Version result) =>
        TryParse(utf8Text, out result);

    private static int Part(int value, string name) =>
        value >= 0
            ? value
            : throw new ArgumentOutOfRangeException(name, value, "A part of a version cannot be negative.");

    private static Version FromParts(int[] parts) => parts.Length switch
    {
        2 => new Version(parts[0], parts[1]),
        3 => new Version(parts[0], parts[1], parts[2]),
        _ => new Version(parts[0], parts[1], parts[2], parts[3]),
    };

    private static int Compare(Version left, Version right)
    {
        if (left is null || right is null)
            return (left is null ? 0 : 1) - (right is null ? 0 : 1);
        if (left.Major != right.Major)
            return left.Major.CompareTo(right.Major);
        if (left.Minor != right.Minor)
            return left.Minor.CompareTo(right.Minor);
        return left.Build != right.Build ? left.Build.CompareTo(right.Build) : left.Revision.CompareTo(right.Revision);
    }
}
