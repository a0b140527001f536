using System;
using Microsoft.VisualBasic.CompilerServices;

namespace Microsoft.VisualBasic;

/// <summary>The string functions. Positions count from 1, and <c>Nothing</c> is the empty string.</summary>
[StandardModule]
public sealed class Strings
{
    private Strings()
    {
    }

    public static int Len(string? Expression) => Expression is null ? 0 : Expression.Length;

    public static int Len(object? Expression) => Expression is null or string
        ? Len((string)Expression)
        : throw new NotSupportedException("Len supports only strings.");

    public static int AscW(char String) => String;

    public static int AscW(string String) => Len(String) > 0 ? String[0] : throw OutOfRange(nameof(String));

    public static int Asc(char String) => String < 128 ? String : throw NoCodePage();

    public static int Asc(string String) => Asc((char)AscW(String));

    public static char ChrW(int CharCode) =>
        CharCode is >= short.MinValue and <= ushort.MaxValue ? (char)CharCode : throw OutOfRange(nameof(CharCode));

    public static char Chr(int CharCode) => ChrW(CharCode) < 128 ? (char)CharCode : throw NoCodePage();

    public static string Left(string? str, int Length) => Mid(str, 1, Length);

    public static string Right(string? str, int Length) =>
        Mid(str, Len(str) - Math.Clamp(Length, 0, Len(str)) + 1, Length);

    public static string? Mid(string? str, int Start) => str is null ? null : Mid(str, Start, str.Length);

    public static string Mid(string? str, int Start, int Length)
    {
        if (Start < 1 || Length < 0)
            throw OutOfRange(Start < 1 ? nameof(Start) : nameof(Length));
        return Start > Len(str) ? "" : str.Substring(Start - 1, Math.Min(Length, str.Length - Start + 1));
    }

    public static string UCase(string? Value) => (Value ?? "").ToUpper();

    public static char UCase(char Value) => char.ToUpper(Value);

    [return: NotNullIfNotNull(nameof(Value))]
    public static string? LCase(string? Value) => Value?.ToLower();

    public static char LCase(char Value) => char.ToLower(Value);

    public static string Trim(string? str) => LTrim(RTrim(str));

    public static string LTrim(string? str) => (str ?? "").TrimStart(' ', '\u3000');

    public static string RTrim(string? str) => (str ?? "").TrimEnd(' ', '\u3000');

    public static string Space(int Number) => StrDup(Number, ' ');

    public static string StrDup(int Number, char Character) =>
        Number >= 0 ? new string(Character, Number) : throw OutOfRange(nameof(Number));

    public static string StrDup(int Number, string Character) => StrDup(Number, (char)AscW(Character));

    public static int StrComp(string? String1, string? String2, CompareMethod Compare = CompareMethod.Binary) =>
        Operators.CompareString(String1, String2, Compare == CompareMethod.Text);

    public static int InStr(string? String1, string? String2, CompareMethod Compare = CompareMethod.Binary) =>
        InStr(1, String1, String2, Compare);

    public static int InStr(int Start, string? String1, string? String2, CompareMethod Compare = CompareMethod.Binary)
    {
        if (Start < 1)
            throw OutOfRange(nameof(Start));
        if (Len(String1) > 0 && Len(String2) == 0)
            return Start;
        return Start > Len(String1) ? 0 : String1.IndexOf(String2, Start - 1, Comparison(Compare)) + 1;
    }

    public static int InStrRev(
        string? StringCheck, string? StringMatch, int Start = -1, CompareMethod Compare = CompareMethod.Binary)
    {
        if (Start is 0 or < -1)
            throw OutOfRange(nameof(Start));
        int end = Start == -1 ? Len(StringCheck) : Start;
        if (end == 0 || end > Len(StringCheck))
            return 0;
        return Len(StringMatch) == 0 ? end : StringCheck.LastIndexOf(StringMatch, end - 1, Comparison(Compare)) + 1;
    }

    /// <summary>Surrogate pairs and combining marks stay with their characters.</summary>
    public static string StrReverse(string? Expression)
    {
        var reversed = new StringBuilder();
        for (int end = Len(Expression), start = end - 1; start >= 0; start--)
        {
            bool continues = char.IsLowSurrogate(Expression[start])
                || char.GetUnicodeCategory(
                    Expression[start]) is >= UnicodeCategory.NonSpacingMark and <= UnicodeCategory.EnclosingMark;
            if (continues && start > 0)
                continue;
            reversed.Append(Expression, start, end - start);
            end = start;
        }
        return reversed.ToString();
    }

    public static string? Join(string?[] SourceArray, string? Delimiter = " ") =>
        SourceArray is null || SourceArray.Length == 0 ? null : string.Join(Delimiter, SourceArray);

    public static string[] Split(
        string? Expression, string? Delimiter = " ", int Limit = -1, CompareMethod Compare = CompareMethod.Binary)
    {
        var parts = new List<string>();
        Expression ??= "";
        int start = 0;
        while (Len(Delimiter) > 0 && parts.Count + 1 != Limit
            && Expression.IndexOf(Delimiter, start, Comparison(Compare)) is >= 0 and int end)
        {
            parts.Add(Expression.Substring(start, end - start));
            start = end + Delimiter.Length;
        }
        parts.Add(Expression.Substring(start));
        return parts.ToArray();
    }

    public static string? Replace(
        string? Expression,
        string? Find,
        string? Replacement,
        int Start = 1,
        int Count = -1,
        CompareMethod Compare = CompareMethod.Binary)
    {
        if (Count < -1)
            throw OutOfRange(nameof(Count));
        string rest = Mid(Expression, Start);
        return Len(rest) == 0 ? null : string.Join(Replacement, Split(rest, Find, Count < 0 ? -1 : Count + 1, Compare));
    }

    private static StringComparison Comparison(CompareMethod method) =>
        method == CompareMethod.Text ? StringComparison.CurrentCultureIgnoreCase : StringComparison.Ordinal;

    private static ArgumentException OutOfRange(string name) =>
        new ArgumentException("The argument is out of range.", name);

    private static NotSupportedException NoCodePage() =>
        new NotSupportedException("Asc and Chr support only ASCII; use AscW and ChrW.");
}
