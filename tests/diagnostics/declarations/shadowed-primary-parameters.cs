// A variable of the same name is no use of a primary constructor's parameter.
using System;

class Base(int size)
{
    public int Size => size;
}

class Shadowed(int size) : Base(size)
{
    public Func<int, int> Twice => size => size * 2;

    public int Sum(int[] sizes)
    {
        var sum = 0;
        foreach (var size in sizes)
        {
            sum += size;
        }

        return sum;
    }
}

class Captured(int size) : Base(size) // warning CS9107
{
    public Func<int, int> Add => other => other + size;
}


class Keeper(int size)
{
    protected readonly int size = size;
}

class Heir(int size) : Keeper(size)
{
    public int Size => size;
}

class Matched(int size) : Base(size)
{
    public int Parsed(string text) => int.TryParse(text, out var size) ? size : 0;

    public int Chosen(object value) => value switch { int size => size, int[] { Length: var size } => size, _ => 0 };

    public int Tested(object value)
    {
        if (value is not int size) return 0;
        return size;
    }

    public int Summed((int, int)[] pairs)
    {
        foreach (var (size, count) in pairs) return size * count;
        return 0;
    }
}

class AfterLoop(int size) : Base(size) // warning CS9107
{
    public int Read(object value)
    {
        while (value is int size) value = size.ToString();
        return size;
    }
}

class OtherArm(int size) : Base(size) // warning CS9107
{
    public int Read(object value) => value switch { int size => size, _ => size };
}

class AfterEmbedded(int size) : Base(size) // warning CS9107
{
    public int Read(string text)
    {
        if (text != null) int.TryParse(text, out var size);
        return size;
    }
}
