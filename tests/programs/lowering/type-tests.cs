// is, as, casts, typeof and default where the operand or the target is a type parameter or nullable.
using System;
using System.Collections.Generic;

enum Colour : byte { Red = 1 }

class Box<T>
{
    public class Inner<U> { }
    public static string Names() => typeof(Box<>).Name + typeof(Box<>).ContainsGenericParameters + typeof(Box<T>).ContainsGenericParameters + typeof(Box<>.Inner<>).GetGenericArguments().Length;
}

class Program
{
    static string Test<T, U>(T value) => (value is U) + "/" + (value is int) + "/" + (value is int?) + "/" + (value as int?) + "/" + (value as string) + "/" + (value == null);
    static U As<T, U>(T value) where U : class => value as U;
    static U? AsValue<U>(object value) where U : struct => value as U?;
    static T Down<T>(Exception e) where T : Exception => (T)e;
    static U Up<T, U>(T value) where T : U => value;
    static bool Same<T>(T a, T b) where T : class => a == b;

    static void Main()
    {
        Console.WriteLine(Test<int, object>(1) + " " + Test<int?, int>(null) + " " + Test<int?, int>(2) + " " + Test<object, IComparable>("s") + " " + Test<Colour, byte>(Colour.Red));
        Console.WriteLine(As<int, IComparable>(3) + " " + (As<string, List<int>>("s") == null) + " " + AsValue<int>(4) + " " + AsValue<long>(4).HasValue);
        Console.WriteLine(Down<ArgumentException>(new ArgumentNullException("p")).ParamName + " " + Up<int, IComparable>(5) + " " + Up<int, int>(6) + " " + Same("a", new string('a', 1)));
        int? some = 7, none = null;
        object boxed = Colour.Red;
        Console.WriteLine((some is int) + " " + (none is int) + " " + (none is object) + " " + (some as IComparable) + " " + (5 as int?) + " " + (byte)boxed + " " + (Colour?)boxed + " " + (Enum)(Colour?)Colour.Red);
        Console.WriteLine(Box<int>.Names() + " " + typeof(void).Name + " " + typeof(int?[,][]).Name + " " + default(Colour) + default(int?) + sizeof(Colour) + sizeof(decimal));
    }
}
