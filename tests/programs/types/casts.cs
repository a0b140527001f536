// Which types are assignable to which: inheritance, variance, and the covariance of arrays.
using System;
using System.Collections;
using System.Collections.Generic;

enum Colour { Red }
enum Small : byte { One }
interface IWraps<in T> { }
class Circular : IWraps<IWraps<Circular>> { }

static class Program
{
    static unsafe void Main()
    {
        Type[] types =
        {
            typeof(object), typeof(ValueType), typeof(Enum), typeof(int), typeof(int?), typeof(Colour), typeof(string),
            typeof(Array), typeof(object[]), typeof(string[]), typeof(string[,]), typeof(object[,]), typeof(int[]),
            typeof(uint[]), typeof(Colour[]), typeof(byte[]), typeof(bool[]), typeof(Small[]), typeof(char[]),
            typeof(ushort[]), typeof(long[]), typeof(IntPtr[]), typeof(int[][]), typeof(uint[][]), typeof(int*[]),
            typeof(IList), typeof(IList<object>), typeof(IList<uint>), typeof(IEnumerable<object>),
            typeof(IEnumerable<IComparable>), typeof(IReadOnlyList<Colour>), typeof(IEnumerable<int[]>),
            typeof(List<string>), typeof(List<int>), typeof(IComparable), typeof(IComparable[]), typeof(Delegate),
            typeof(Func<object, string>), typeof(Func<string, object>), typeof(Func<string, int>), typeof(Circular),
            typeof(IWraps<Circular>), typeof(IComparer<object>), typeof(IComparer<string>), typeof(int*),
        };
        foreach (Type target in types)
        {
            string row = "";
            foreach (Type source in types)
                row += target.IsAssignableFrom(source) ? "X" : ".";
            Console.WriteLine(row + " " + target);
        }
    }
}
