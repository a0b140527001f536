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
        StringBuilder word = null;
        bool isQuoted = false;
        int backslashes = 0;
        foreach (char c in Arguments ?? "")
        {
            if (c is ' ' or '\t' && !isQuoted)
            {
                if (word != null)
                    words.Add(word.ToString());

                word = null;
            }
            else
            {
                word ??= new StringBuilder();
                word.Length -= c == '"' ? (backslashes + 1) / 2 : 0;
                if (c == '"' && backslashes % 2 == 0)
                    isQuoted = !isQuoted;
                else
                    word.Append(c);
            }

            backslashes = c == '\\' ? backslashes + 1 : 0;
        }

        if (word != null)
            words.Add(word.ToString());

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
}
