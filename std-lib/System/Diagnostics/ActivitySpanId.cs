namespace System.Diagnostics;

/// <summary>Identifies one activity in its tree.</summary>
public readonly struct ActivitySpanId : IEquatable<ActivitySpanId>
{
    private const int Digits = 16;

    private readonly string _text;

    private ActivitySpanId(string text) => _text = text;

    public static ActivitySpanId CreateRandom() => new(Random.Shared.GetHexString(Digits, lowercase: true));

    public static ActivitySpanId CreateFromString(ReadOnlySpan<char> idData) =>
        new(Activity.CheckedId(idData, Digits));

    public static bool operator ==(ActivitySpanId spanId1, ActivitySpanId spanId2) => spanId1.Equals(spanId2);

    public static bool operator !=(ActivitySpanId spanId1, ActivitySpanId spanId2) => !spanId1.Equals(spanId2);

    public bool Equals(ActivitySpanId spanId) => _text == spanId._text;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ActivitySpanId other && Equals(other);

    public override int GetHashCode() => ToHexString().GetHashCode();

    public string ToHexString() => _text ?? new('0', Digits);

    public override string ToString() => ToHexString();
}
