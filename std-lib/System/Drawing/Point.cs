namespace System.Drawing;

/// <summary>A place on a grid.</summary>
public struct Point(int x, int y) : IEquatable<Point>
{
    public static readonly Point Empty;

    public Point(Size sz) : this(sz.Width, sz.Height)
    {
    }

    public readonly bool IsEmpty => X == 0 && Y == 0;

    public int X { readonly get; set; } = x;

    public int Y { readonly get; set; } = y;

    public void Offset(int dx, int dy) => (X, Y) = (X + dx, Y + dy);

    public void Offset(Point p) => Offset(p.X, p.Y);

    public static Point Truncate(PointF value) => new((int)value.X, (int)value.Y);

    public static Point Round(PointF value) => new((int)Math.Round(value.X), (int)Math.Round(value.Y));

    public static Point Ceiling(PointF value) => new((int)Math.Ceiling(value.X), (int)Math.Ceiling(value.Y));

    public static Point Add(Point pt, Size sz) => pt + sz;

    public static Point Subtract(Point pt, Size sz) => pt - sz;

    public static Point operator +(Point pt, Size sz) => new(pt.X + sz.Width, pt.Y + sz.Height);

    public static Point operator -(Point pt, Size sz) => new(pt.X - sz.Width, pt.Y - sz.Height);

    public static implicit operator PointF(Point p) => new(p.X, p.Y);

    public static explicit operator Size(Point p) => new(p);

    public static bool operator ==(Point left, Point right) => left.X == right.X && left.Y == right.Y;

    public static bool operator !=(Point left, Point right) => !(left == right);

    public readonly bool Equals(Point other) => this == other;

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Point other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(X, Y);

    public override readonly string ToString() => $"{{X={X},Y={Y}}}";
}
