// An interpolated string is a call of Format in an expression tree, and a handler sees the call's other arguments.
using System;
using System.Linq.Expressions;
using System.Runtime.CompilerServices;

[InterpolatedStringHandler]
struct Line
{
    public string Text;

    public Line(int literalLength, int holes, Log log, int level, out bool isEnabled)
    {
        Text = $"#{log.Count}@{level} ";
        isEnabled = level > 0;
    }

    public void AppendLiteral(string text) => Text += text;
    public void AppendFormatted<T>(T value) => Text += $"<{value}>";
}

struct Log
{
    public int Count;

    public void Write(int level, [InterpolatedStringHandlerArgument("", "level")] Line line)
    {
        Count++;
        Console.WriteLine(line.Text);
    }
}

struct Vote
{
    public bool IsYes;
    public static bool operator true(Vote vote) => vote.IsYes;
    public static bool operator false(Vote vote) => !vote.IsYes;
    public static Vote operator &(Vote first, Vote second) => second;
}

class Program
{
    static Log log;

    static int Noisy(int n)
    {
        Console.Write($"({n}) ");
        return n;
    }

    static void Show<T>(Expression<T> tree) => Console.WriteLine(tree);

    static void Main()
    {
        log.Write(Noisy(0), $"skipped {Noisy(5)}");
        log.Write(Noisy(1), $"kept {Noisy(6)}");
        Console.WriteLine(log.Count);

        Show<Func<int, string>>(n => $"a{n,3:X}b".ToUpper());
        Show<Func<string, string>>(s => $"a{s}b");
        Show<Func<string, Func<string>>>(s => () => $"{s}{s}{s}{s}");

        Expression<Func<Vote, Vote, Vote>> both = (first, second) => first && second;
        Console.WriteLine(both + " " + both.Compile()(new Vote { IsYes = true }, new Vote()).IsYes);
    }
}
