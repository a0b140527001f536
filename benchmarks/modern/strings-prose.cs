// Stresses text handling: tokenising by hand, wrapping, searching, ciphers and run-length coding.
// large: 800
using System;
using System.Collections.Generic;
using System.Text;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
string[] vocabulary = "the quick Level brown fox jumps over a lazy dog while Anna sees noon bookkeepers".Split(' ');
var random = new Random(19);
long total = 0;
for (int round = 0; round < rounds; round++)
{
    var builder = new StringBuilder();
    for (int i = 0; i < 5000; i++)
        builder.Append(vocabulary[random.Next(vocabulary.Length)]).Append(random.Next(9) == 0 ? ". " : " ");
    string text = builder.ToString();

    List<string> words = [];
    for (int at = 0, start = 0; at < text.Length; at++)
    {
        if (char.IsLetter(text[at]))
            continue;
        if (at > start)
            words.Add(text[start..at]);
        start = at + 1;
    }

    string line = "";
    List<string> lines = [];
    foreach (string word in words)
    {
        char[] reversed = word.ToCharArray();
        Array.Reverse(reversed);
        total += word.Equals(new string(reversed), StringComparison.OrdinalIgnoreCase) ? 1 : 0;
        if (line.Length + word.Length > 60)
        {
            lines.Add(line.TrimEnd());
            line = "";
        }
        line += word.StartsWith('b') ? word.ToUpper() + " " : word + " ";
    }

    string page = string.Join('\n', lines).Replace("lazy dog", "cat");
    for (int at = 0; (at = page.IndexOf("fox", at, StringComparison.Ordinal)) >= 0; at++)
        total += at % 7;
    total += page.AsSpan().Count('\n') + Encoding.UTF8.GetBytes(Encode(page)).Length;
}
Console.WriteLine(total);

static string Encode(string text)
{
    var coded = new StringBuilder();
    for (int at = 0, run; at < text.Length; at += run)
    {
        for (run = 1; at + run < text.Length && text[at + run] == text[at];)
            run++;
        if (run > 1)
            coded.Append(run);
        coded.Append(text[at] is >= 'a' and <= 'z' ? (char)('a' + (text[at] - 'a' + 13) % 26) : text[at]);
    }
    return coded.ToString();
}
