namespace System.Drawing;

/// <summary>A place in a plane.</summary>
public struct PointF(float x, float y) : IEquatable<PointF>
{
    public static readonly PointF Empty;

    public readonly bool IsEmpty => X == 0 && Y == 0;

    public float X { readonly get; set; } = x;

    public float Y { readonly get; set; } = y;

    public static PointF Add(PointF pt, SizeF sz) => pt + sz;

    public static PointF Subtract(PointF pt, SizeF sz) => pt - sz;

    public static PointF operator +(PointF pt, SizeF sz) => new(pt.X + sz.Width, pt.Y + sz.Height);

    public static PointF operator -(PointF pt, SizeF sz) => new(pt.X - sz.Width, pt.Y - sz.Height);

    public static PointF operator +(PointF pt, Size sz) => new(pt.X + sz.Width, pt.Y + sz.Height);

    public static PointF operator -(PointF pt, Size sz) => new(pt.X - sz.Width, pt.Y - sz.Height);

    public static bool operator ==(PointF left, PointF right) => left.X == right.X && left.Y == right.Y;

    public static bool operator !=(PointF left, PointF right) => !(left == right);

    public readonly bool Equals(PointF other) => this == other;

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is PointF other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(X, Y);

    public override readonly string ToString() => $"{{X={X}, Y={Y}}}";
}
