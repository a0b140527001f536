// Searching, splitting, editing and comparing strings.
using System;
using System.Text;

static class Program
{
    static void Main()
    {
        Searching();
        Splitting();
        Editing();
        Comparing();
        Characters();
        Building();
    }

    static void Searching()
    {
        const string Text = "one, two, one";
        foreach (int i in new[] { -1, 0, 5, 12, 13, 14 })
            Show(
                Try(() => Text.IndexOf('o', i)),
                Try(() => Text.IndexOf("one", i)),
                Try(() => Text.IndexOf("", i)),
                Try(() => Text.LastIndexOf('o', i)),
                Try(() => Text.LastIndexOf("one", i)),
                Try(() => Text.LastIndexOf("", i)),
                Try(() => Text.IndexOfAny(new[] { 'w', ',' }, i)),
                Try(() => Text.Substring(i)),
                Try(() => Text.Substring(i, 2)),
                Try(() => Text.Remove(i)),
                Try(() => Text.Insert(i, "+")),
                Try(() => Text[i]));

        string wide = new string('a', 100) + "needle" + new string('b', 50);
        Show(
            wide.IndexOf('n'),
            wide.IndexOf('z'),
            wide.IndexOf("ne"),
            wide.LastIndexOf("ab"),
            wide.Contains("NEEDLE", StringComparison.OrdinalIgnoreCase),
            wide.StartsWith(""),
            "".LastIndexOf('a'),
            "".LastIndexOf(""),
            Try(() => wide.IndexOf(null)),
            wide == string.Concat(wide, "x").Substring(0, 156));
    }

    static void Splitting()
    {
        foreach (string text in new[] { "", ",", "a", " a , b ,, c ,", ",,a,b", "a b\tc" })
        {
            for (var options = StringSplitOptions.None; options <= (StringSplitOptions)3; options++)
                Show(
                    Pieces(text.Split(',', options)),
                    Pieces(text.Split(',', 1, options)),
                    Pieces(text.Split(',', 2, options)),
                    Pieces(text.Split(',', 3, options)),
                    Pieces(text.Split(new[] { ",,", " " }, options)),
                    Pieces(text.Split((char[])null, options)),
                    Pieces(text.Split("", options)));
        }
    }

    static string Pieces(string[] pieces) => pieces.Length + "[" + string.Join("/", pieces) + "]";

    static void Editing()
    {
        Show(
            "  a b ".Trim(),
            "xxaxx".TrimStart('x'),
            "xyaxy".TrimEnd('x', 'y'),
            "xx".Trim('x'),
            "a".PadLeft(3, '.'),
            "abc".PadRight(2),
            "aaa".Replace("aa", "b"),
            "aAa".Replace("a", null, StringComparison.OrdinalIgnoreCase),
            "a.b".Replace('.', '/'),
            Try(() => "a".Replace("", "b")),
            "Stra\u00DFe \u00E9".ToUpper(),
            "\u00C9COLE".ToLowerInvariant(),
            "a\r\nb\rc".ReplaceLineEndings("|"));
        Show(
            string.Join("-", 1, null, 'c'),
            string.Join(',', new[] { 1.5, 2 }),
            string.Join(null, "a", "b"),
            string.Concat(1, 2, 3, 4),
            string.Concat(new[] { 'a', 'b' }),
            new string(new[] { 'a', 'b', 'c' }, 1, 2),
            Try(() => new string('a', -1)),
            string.IsNullOrWhiteSpace("\t\u00A0"),
            ReferenceEquals(string.Intern(new string('a', 2)), "aa"));
    }

    static void Comparing()
    {
        string[] words =
        {
            "b",
            "B",
            "a",
            "A",
            "ab",
            "Ab",
            "aB",
            "a b",
            "a-b",
            "a_b",
            "_a",
            "10",
            "9",
            "",
            null,
            "\u00E9",
            "e",
            "f",
            "E",
            "r\u00E9sum\u00E9",
            "resume",
            "Resume",
            "resumes",
            "Zebra",
            "apple"
        };
        foreach (StringComparer comparer in new[]
        {
            StringComparer.CurrentCulture,
            StringComparer.Ordinal,
            StringComparer.OrdinalIgnoreCase,
            StringComparer.InvariantCultureIgnoreCase
        })
        {
            var sorted = (string[])words.Clone();
            Array.Sort(sorted, comparer);
            Show(sorted);
        }

        Show(
            "a".CompareTo("B"),
            string.CompareOrdinal("a", "B"),
            string.Compare("abcd", 1, "xbcy", 1, 2),
            "a".CompareTo(null),
            Try(() => "a".CompareTo(1)),
            "a".Equals("A", StringComparison.OrdinalIgnoreCase),
            'a'.CompareTo('d'));
    }

    static void Characters()
    {
        foreach (char c in "aZ5 _$+\n\u00E9\u03A9\u0663\u00BD\u2028\u0131")
            Show(
                (int)c,
                char.GetUnicodeCategory(c),
                char.IsLetter(c),
                char.IsDigit(c),
                char.IsWhiteSpace(c),
                char.IsPunctuation(c),
                char.IsSymbol(c),
                char.IsUpper(c),
                (int)char.ToUpperInvariant(c),
                (int)char.ToLower(c),
                char.GetNumericValue(c));

        Show(char.ConvertToUtf32(char.ConvertFromUtf32(0x1F600), 0));
    }

    static void Building()
    {
        var text = new StringBuilder("hello");
        Show(
            text.Append(' ')
                .Append(42)
                .Append(-1.5)
                .Append(true)
                .Append('!', 2)
                .Insert(0, "[")
                .Insert(3, 7)
                .Remove(1, 1)
                .Replace("l", "LL")
                .Replace('4', '#')
                .AppendFormat("{0:D3}", 5)
                .AppendJoin(",", 1, 2)
                .Append($"{1,3}|{2.5:F2}")
                .ToString(),
            text.Length,
            text.ToString(1, 3));
        text.Length = 2;
        text[0] = '<';
        Show(
            text.Append(text).ToString(),
            Try(() => text[4]),
            Try(() => text[4] = 'a'),
            Try(() => text.Remove(3, 2)),
            Try(() => text.Insert(5, "a")),
            Try(() => text.Length = -1),
            new StringBuilder().Capacity);
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
