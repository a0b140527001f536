namespace System.Diagnostics;

/// <summary>Identifies a whole tree of activities.</summary>
public readonly struct ActivityTraceId : IEquatable<ActivityTraceId>
{
    private const int Digits = 32;

    private readonly string _text;

    private ActivityTraceId(string text) => _text = text;

    public static ActivityTraceId CreateRandom() => new(Random.Shared.GetHexString(Digits, lowercase: true));

    public static ActivityTraceId CreateFromString(ReadOnlySpan<char> idData) =>
        new(Activity.CheckedId(idData, Digits));

    public static bool operator ==(ActivityTraceId traceId1, ActivityTraceId traceId2) => traceId1.Equals(traceId2);

    public static bool operator !=(ActivityTraceId traceId1, ActivityTraceId traceId2) => !traceId1.Equals(traceId2);

    public bool Equals(ActivityTraceId traceId) => _text == traceId._text;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ActivityTraceId other && Equals(other);

    public override int GetHashCode() => ToHexString().GetHashCode();

    public string ToHexString() => _text ?? new('0', Digits);

    public override string ToString() => ToHexString();
}
