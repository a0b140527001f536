namespace System.Drawing;

/// <summary>An extent on a grid.</summary>
public struct Size(int width, int height) : IEquatable<Size>
{
    public static readonly Size Empty;

    public Size(Point pt) : this(pt.X, pt.Y)
    {
    }

    public readonly bool IsEmpty => Width == 0 && Height == 0;

    public int Width { readonly get; set; } = width;

    public int Height { readonly get; set; } = height;

    public static Size Truncate(SizeF value) => new((int)value.Width, (int)value.Height);

    public static Size Round(SizeF value) => new((int)Math.Round(value.Width), (int)Math.Round(value.Height));

    public static Size Ceiling(SizeF value) => new((int)Math.Ceiling(value.Width), (int)Math.Ceiling(value.Height));

    public static Size Add(Size sz1, Size sz2) => sz1 + sz2;

    public static Size Subtract(Size sz1, Size sz2) => sz1 - sz2;

    public static Size operator +(Size sz1, Size sz2) => new(sz1.Width + sz2.Width, sz1.Height + sz2.Height);

    public static Size operator -(Size sz1, Size sz2) => new(sz1.Width - sz2.Width, sz1.Height - sz2.Height);

    public static Size operator *(Size left, int right) => new(left.Width * right, left.Height * right);

    public static Size operator /(Size left, int right) => new(left.Width / right, left.Height / right);

    public static Size operator *(int left, Size right) => right * left;

    public static implicit operator SizeF(Size p) => new(p.Width, p.Height);

    public static explicit operator Point(Size size) => new(size);

    public static bool operator ==(Size sz1, Size sz2) => sz1.Width == sz2.Width && sz1.Height == sz2.Height;

    public static bool operator !=(Size sz1, Size sz2) => !(sz1 == sz2);

    public readonly bool Equals(Size other) => this == other;

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Size other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(Width, Height);

    public override readonly string ToString() => $"{{Width={Width}, Height={Height}}}";
}
