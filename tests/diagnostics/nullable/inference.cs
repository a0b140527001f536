// Type arguments are inferred again from null states, through lambdas and method groups too.
#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

public static class Sequences
{
    public static IEnumerable<R> Map<T, R>(this IEnumerable<T> items, Func<T, R> map) { foreach (var item in items) yield return map(item); }
    public static IEnumerable<T> Keep<T>(this IEnumerable<T> items, Func<T, bool> test) => items;
    public static List<T> List<T>(this IEnumerable<T> items) => [.. items];
    public static T Head<T>(this IEnumerable<T> items) => throw new Exception();
    public static T? HeadOrDefault<T>(this IEnumerable<T> items) => default;
    public static Dictionary<K, T> Index<T, K>(this IEnumerable<T> items, Func<T, K> key) where K : notnull => [];
}

public class Inference
{
    static T Same<T>(T value) => value;
    static T Either<T>(T first, T second) => first;
    static T Known<T>(T? value) where T : class => value ?? throw new Exception();
    static void Add<T>(List<T> list, T item) { }
    static void Swap<T>(ref T first, ref T second) { }
    static void Reference<T>(T value) where T : class { }
    static void Comparable<T>(T value) where T : IComparable { }
    static string? Find(string key) => null;
    static int Measure(string text) => text.Length;
    [return: NotNullIfNotNull(nameof(text))] static string? Copy(string? text) => text;

    void Values(string? maybe, string sure, List<string> list)
    {
        _ = Same(maybe).Length; // warning CS8602
        _ = Same(sure).Length;
        _ = Same<string?>(sure).Length; // warning CS8602
        Same<string>(null); // warning CS8625
        _ = Either(sure, null).Length; // warning CS8602
        _ = Known(maybe).Length;
        if (maybe != null) _ = Same(maybe).Length;
        Add(list, maybe); // warning CS8620
        Reference(Find("")); // warning CS8634
        Comparable(Find("")); // warning CS8631
    }

    void References()
    {
        var first = "";
        var second = "";
        Swap(ref first, ref second);
        _ = first.Length;
    }

    void Lambdas(List<string?> loose, List<string> strict)
    {
        loose.Map(item => item.Length); // warning CS8602
        loose.Keep(item => item != null).Map(item => item.Length); // warning CS8602
        List<string> names = loose.Map(item => item ?? "").List();
        names = strict.Map(Find).List(); // warning CS8619
        names = strict.Map(item => item.Length > 0 ? item : null).List(); // warning CS8619
        names = loose.Map(item => item!).List();
        _ = strict.HeadOrDefault().Length; // warning CS8602
        _ = strict.Head().Length;
        _ = strict.Map(item => (item, Other: Find(item))).Head().Other.Length; // warning CS8602
        loose.Index<string?, string?>(item => item); // warning CS8714
        loose.Map(Measure); // warning CS8622
    }

    void Delegates()
    {
        Func<string> none = () => null; // warning CS8603
        Func<string, string> find = Find; // warning CS8621
        Func<string, string> copy = Copy;
        Func<string?, int> measure = Measure; // warning CS8622
        Action<string?> strict = (string text) => { }; // warning CS8622
        Action<string> loose = (string? text) => { }; // warning CS8622
        Action<string?> given = text => _ = text.Length; // warning CS8602
        var natural = () => Find("");
        _ = natural().Length;
    }

    T Open<T>(T value, List<T> list)
    {
        _ = value.ToString(); // warning CS8602
        list.Add(default); // warning CS8604
        return list.HeadOrDefault(); // warning CS8603
    }

    public class Keyed<K> where K : notnull { }
    public Keyed<string?>? Keys; // warning CS8714
}
