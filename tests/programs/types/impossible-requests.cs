// Reflection refuses to make types and objects that cannot exist.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

class Program
{
    public static ref int Nowhere() => ref Unsafe.NullRef<int>();

    static void Try(Func<object> request)
    {
        try
        {
            Console.WriteLine(request());
        }
        catch (Exception error)
        {
            Console.WriteLine($"{error.GetType().Name} {error.InnerException?.GetType().Name}".Trim());
        }
    }

    static void Main()
    {
        Try(() => typeof(int).MakeByRefType().MakeByRefType());
        Try(() => typeof(int).MakeByRefType().MakePointerType());
        Try(() => Array.CreateInstance(typeof(int), new int[300]));
        Try(() => Array.CreateInstance(typeof(KeyValuePair<,>), 1));
        Try(() => RuntimeHelpers.GetUninitializedObject(typeof(int).MakePointerType()));
        Try(() => RuntimeHelpers.GetUninitializedObject(typeof(Action)));
        Try(() => typeof(Program).GetMethod(nameof(Nowhere)).Invoke(null, null));
        Try(() => System.Reflection.Assembly.LoadWithPartialName("Absent") is null);
    }
}
