using System.Collections.ObjectModel;

namespace System.Diagnostics;

/// <summary>How to start a process.</summary>
public sealed class ProcessStartInfo
{
    public ProcessStartInfo() : this("")
    {
    }

    public ProcessStartInfo(string fileName) : this(fileName, "")
    {
    }

    public ProcessStartInfo(string fileName, string arguments)
    {
        FileName = fileName;
        Arguments = arguments;
        foreach (DictionaryEntry variable in System.Environment.GetEnvironmentVariables())
            Environment[(string)variable.Key] = (string)variable.Value;
    }

    public ProcessStartInfo(string fileName, IEnumerable<string> arguments) : this(fileName)
    {
        ArgumentList = new Collection<string>(new List<string>(arguments));
    }

    [AllowNull]
    public string FileName
    {
        get => field ?? "";
        set;
    }

    [AllowNull]
    public string Arguments
    {
        get => field ?? "";
        set;
    }

    public Collection<string> ArgumentList { get; } = new();

    public IDictionary<string, string?> Environment { get; } = new Dictionary<string, string>();

    [AllowNull]
    public string WorkingDirectory
    {
        get => field ?? "";
        set;
    }

    public bool RedirectStandardInput { get; set; }

    public bool RedirectStandardOutput { get; set; }

    public bool RedirectStandardError { get; set; }

    public bool UseShellExecute { get; set; }

    public bool CreateNoWindow { get; set; }

    public Collections.Specialized.StringDictionary EnvironmentVariables => new(Environment);

    public Encoding? StandardInputEncoding { get; set; }

    public Encoding? StandardOutputEncoding { get; set; }

    public Encoding? StandardErrorEncoding { get; set; }

    public ProcessWindowStyle WindowStyle { get; set; }

    public bool ErrorDialog { get; set; }

    [AllowNull]
    public string Verb
    {
        get => field ?? "";
        set;
    }

    public string[] Verbs => [];

    /// <summary>
    /// Splits the arguments as Windows does: quotes group, and backslashes matter only before a quote.
    /// </summary>
    internal List<string> SplitArguments()
    {
        var words = new List<string>(ArgumentList);
        ReadOnlySpan<char> rest = Arguments;
        while (!(rest = rest.TrimStart(" \t")).IsEmpty)
            words.Add(TakeWord(ref rest));
        return words;
    }

    internal ProcessStartInfo Checked()
    {
        string fault = this switch
        {
            { FileName: "" } => "No program was named.",
            { Arguments: not "", ArgumentList.Count: > 0 } => "Arguments and ArgumentList cannot both be used.",
            { UseShellExecute: true } when RedirectStandardInput || RedirectStandardOutput || RedirectStandardError =>
                "Streams cannot be redirected with UseShellExecute.",
            _ => null,
        };
        return fault == null ? this : throw new InvalidOperationException(fault);
    }

    private static string TakeWord(ref ReadOnlySpan<char> rest)
    {
        var word = new StringBuilder();
        bool isQuoted = false;
        while (!rest.IsEmpty && (isQuoted || rest[0] is not (' ' or '\t')))
        {
            int backslashes = rest.Length - rest.TrimStart('\\').Length;
            rest = rest[backslashes..];
            if (rest is ['"', ..])
            {
                bool isEscaped = int.IsOddInteger(backslashes);
                bool isDoubled = !isEscaped && isQuoted && rest is [_, '"', ..];
                word.Append('\\', backslashes / 2);
                if (isEscaped || isDoubled)
                    word.Append('"');
                else
                    isQuoted = !isQuoted;
                rest = rest[(isDoubled ? 2 : 1)..];
            }
            else if (backslashes > 0)
            {
                word.Append('\\', backslashes);
            }
            else
            {
                word.Append(rest[0]);
                rest = rest[1..];
            }
        }

        return word.ToString();
    }
}
