// Extension blocks give existing types properties, static members and operators.
using System;
using System.Collections.Generic;
using System.Text;

var numbers = new List<int> { 3, 8, 5 };
Console.WriteLine($"{numbers.Last} {numbers.Fold(0L, (sum, n) => sum + n)} {List<string>.Of("a").Last} {List<int>.Kind}");
numbers.Last += 10;
numbers += 7;
Console.WriteLine(string.Join(",", -numbers) + " " + Lists.get_Last(numbers));
Func<char, List<char>> make = List<char>.Of;
Console.WriteLine(make('z').Last);

var builder = new StringBuilder("cat") { Initial = 'b' };
builder.Initial++;
Console.WriteLine($"{builder} {builder is { Initial: 'c' }} {"ab" * 3} {string.Join(7)}");
int counter = 2;
counter.Double();
counter.Half = 10;
Console.WriteLine(counter + " " + ((object)null).Description + " " + 5.Description);

static class Lists
{
    extension<T>(List<T> list)
    {
        public T Last { get => list[list.Count - 1]; set => list[list.Count - 1] = value; }
        public static string Kind => typeof(T).Name;
        public static List<T> Of(T item) => new List<T> { item };
        public static List<T> operator +(List<T> left, T right) => new List<T>(left) { right };

        public static List<T> operator -(List<T> operand)
        {
            var reversed = new List<T>(operand);
            reversed.Reverse();
            return reversed;
        }

        public TSum Fold<TSum>(TSum sum, Func<TSum, T, TSum> add)
        {
            list.ForEach(item => sum = add(sum, item));
            return sum;
        }
    }
}

static class Others
{
    extension(StringBuilder builder)
    {
        public char Initial { get => builder[0]; set => builder[0] = value; }
    }

    extension(string)
    {
        public static string operator *(string text, int count) => new StringBuilder().Insert(0, text, count).ToString();
        public static string Join(int number) => "joined " + number;
    }

    extension(ref int number)
    {
        public int Half { get => number / 2; set => number = value * 2; }
        public void Double() => number *= 2;
    }

    extension(object value)
    {
        public string Description => value?.GetType().Name ?? "nothing";
    }
}
