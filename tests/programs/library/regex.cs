// Regular expressions: each construct, replacement, errors, and seeded random patterns.
using System;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

static class Program
{
    static void Main()
    {
        string[] cases =
        {
            @"(\d+)-(?<word>\w+)(x)?~12-ab 3-cx",
            @"^\s*(\w+)\s*$~ a \n",
            @"(?m)^\w$~a\nbb\nc",
            @"(a|ab)(c|bcd)(d*)~abcd",
            @"<.+?>~<a><b>",
            @"(?<=\$)\d+(?!\.)~$10 $20.5 7",
            @"(?<=(\w)+)!~ab!",
            @"(\w)\1~aabcdd",
            @"(?i)(?<l>[a-c])\k<l>~aA Bb dD",
            @"(?>a+)ab|a+b~aaab",
            @"^(?:(?<o>\()|(?<in-o>\))|[^()])*(?(o)(?!))$~(a(b)c)",
            @"(a)?(?(1)b|c)~ab c",
            @"(?(\d)\d+|[a-z])~12ab",
            @"[a-z-[aeiou]]+~hello",
            @"[]\-^\d]+~a]-^1",
            @"\p{Lu}\P{L}\x41\u0042\103~Z ABC",
            @"(?x) a b # c~ab",
            @"\G\d~12a3",
            @"\b\w{2,3}?\B~abcd",
            @"(a*)*b~aab",
            @"(?<2>a)(b)(?<n>c)~abc",
            @"x*~axb",
            @"a{,2}{~a{,2}{"
        };
        foreach (string[] parts in cases.Select(text => text.Split('~')))
            Show(parts[0], Describe(parts[0], parts[1].Replace(@"\n", "\n"), RegexOptions.None));

        Show(
            Regex.Replace("a1b22", @"(?<n>\d)+", "[$1|${n}|$&|$`|$'|$$|$9|${x}|$]"),
            new Regex("a").Replace("aaa", m => m.Index.ToString(), 2),
            string.Join("/", Regex.Split("a, b;c", @"([,;])\s*")),
            string.Join("/", new Regex("").Split("abc", 3)),
            Regex.Replace("ab cd", @"\w+", "<$0>", RegexOptions.RightToLeft),
            Regex.Escape("a.b c\t[d]"),
            Regex.Unescape(@"a\.b\x41"),
            Regex.Match("a", "b").Groups[1].Success,
            Try(
                () => Regex.IsMatch(
                    new string('a', 50), "(a+)+b|(a|aa)+\\1c", RegexOptions.None, TimeSpan.FromMilliseconds(20))));
        foreach (string bad in new[]
        {
            "(",
            ")",
            "[a",
            "*a",
            "a**",
            "a{2,1}",
            "[b-a]",
            @"\q",
            @"\1",
            @"\k<x>",
            "(?<1a>b)",
            "(?z)",
            @"\p{Foo}",
            "\\"
        })
        {
            try
            {
                new Regex(bad);
            }
            catch (RegexParseException e)
            {
                Show(bad, e.Error);
            }
        }

        var random = new Random(3);
        for (int i = 0; i < 150; i++)
        {
            string pattern = Pattern(random, 2);
            Show(pattern, Describe(pattern, "abaabcbbac", i % 5 == 0 ? RegexOptions.RightToLeft : RegexOptions.None));
        }
    }

    static string Pattern(Random random, int depth)
    {
        string[] atoms = { "a", "b", "c", ".", "[ab]", "(", "(", "(?:", "(?>" };
        string[] quantifiers = { "", "", "", "+", "+?", "{2}", "{1,2}" };
        var text = new StringBuilder();
        for (int count = random.Next(1, 4); count > 0; count--)
        {
            string atom = atoms[random.Next(depth > 0 ? atoms.Length : 5)];
            text.Append(atom[0] == '(' ? atom + Pattern(random, depth - 1) + ")" : atom)
                .Append(quantifiers[random.Next(quantifiers.Length)])
                .Append(count > 1 && random.Next(3) == 0 ? "|" : "");
        }

        return text.ToString();
    }

    static string Describe(string pattern, string input, RegexOptions options) =>
        string.Join(
            " ",
            Regex.Matches(input, pattern, options)
                .Select(
                    match => string.Join(
                        ";",
                        match.Groups.Values.Select(
                            group => group.Name + "="
                                + string.Join(
                                    ",", group.Captures.Select(capture => capture.Index + "+" + capture.Length))))));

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
