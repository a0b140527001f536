namespace System.Drawing;

/// <summary>An extent in a plane.</summary>
public struct SizeF(float width, float height) : IEquatable<SizeF>
{
    public static readonly SizeF Empty;

    public readonly bool IsEmpty => Width == 0 && Height == 0;

    public float Width { readonly get; set; } = width;

    public float Height { readonly get; set; } = height;

    public readonly Size ToSize() => Size.Truncate(this);

    public readonly PointF ToPointF() => new(Width, Height);

    public static SizeF Add(SizeF sz1, SizeF sz2) => sz1 + sz2;

    public static SizeF Subtract(SizeF sz1, SizeF sz2) => sz1 - sz2;

    public static SizeF operator +(SizeF sz1, SizeF sz2) => new(sz1.Width + sz2.Width, sz1.Height + sz2.Height);

    public static SizeF operator -(SizeF sz1, SizeF sz2) => new(sz1.Width - sz2.Width, sz1.Height - sz2.Height);

    public static SizeF operator *(SizeF left, float right) => new(left.Width * right, left.Height * right);

    public static SizeF operator /(SizeF left, float right) => new(left.Width / right, left.Height / right);

    public static SizeF operator *(float left, SizeF right) => right * left;

    public static bool operator ==(SizeF sz1, SizeF sz2) => sz1.Width == sz2.Width && sz1.Height == sz2.Height;

    public static bool operator !=(SizeF sz1, SizeF sz2) => !(sz1 == sz2);

    public readonly bool Equals(SizeF other) => this == other;

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is SizeF other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(Width, Height);

    public override readonly string ToString() => $"{{Width={Width}, Height={Height}}}";
}
