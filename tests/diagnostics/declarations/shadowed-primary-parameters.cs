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
