namespace System.Drawing;

/// <summary>A block of cells on a grid. Its right and bottom edges lie just outside it.</summary>
public struct Rectangle(int x, int y, int width, int height) : IEquatable<Rectangle>
{
    public static readonly Rectangle Empty;

    public Rectangle(Point location, Size size) : this(location.X, location.Y, size.Width, size.Height)
    {
    }

    public Point Location
    {
        readonly get => new(X, Y);
        set => (X, Y) = (value.X, value.Y);
    }

    public Size Size
    {
        readonly get => new(Width, Height);
        set => (Width, Height) = (value.Width, value.Height);
    }

    public int X { readonly get; set; } = x;

    public int Y { readonly get; set; } = y;

    public int Width { readonly get; set; } = width;

    public int Height { readonly get; set; } = height;

    public readonly int Left => X;

    public readonly int Top => Y;

    public readonly int Right => X + Width;

    public readonly int Bottom => Y + Height;

    public readonly bool IsEmpty => this == Empty;

    public static Rectangle FromLTRB(int left, int top, int right, int bottom) =>
        new(left, top, right - left, bottom - top);

    public static Rectangle Union(Rectangle a, Rectangle b) =>
        FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

    public static Rectangle Intersect(Rectangle a, Rectangle b)
    {
        Rectangle shared =
            FromLTRB(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
        return shared.Width < 0 || shared.Height < 0 ? Empty : shared;
    }

    public static Rectangle Inflate(Rectangle rect, int x, int y) =>
        FromLTRB(rect.X - x, rect.Y - y, rect.Right + x, rect.Bottom + y);

    public readonly bool Contains(int x, int y) => x >= X && x < Right && y >= Y && y < Bottom;

    public readonly bool Contains(Point pt) => Contains(pt.X, pt.Y);

    public readonly bool Contains(Rectangle rect) =>
        rect.X >= X && rect.Right <= Right && rect.Y >= Y && rect.Bottom <= Bottom;

    public readonly bool IntersectsWith(Rectangle rect) =>
        rect.X < Right && X < rect.Right && rect.Y < Bottom && Y < rect.Bottom;

    public void Intersect(Rectangle rect) => this = Intersect(this, rect);

    public void Inflate(int width, int height) => this = Inflate(this, width, height);

    public void Inflate(Size size) => Inflate(size.Width, size.Height);

    public void Offset(int x, int y) => Location += new Size(x, y);

    public void Offset(Point pos) => Offset(pos.X, pos.Y);

    public static bool operator ==(Rectangle left, Rectangle right) => left.Equals(right);

    public static bool operator !=(Rectangle left, Rectangle right) => !left.Equals(right);

    public readonly bool Equals(Rectangle other) => Location == other.Location && Size == other.Size;

    public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is Rectangle other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

    public override readonly string ToString() => $"{{X={X},Y={Y},Width={Width},Height={Height}}}";
}
