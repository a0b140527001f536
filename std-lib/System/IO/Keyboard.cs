namespace System.IO;

/// <summary>Turns the characters and escape sequences that a terminal sends into keys.</summary>
internal static class Keyboard
{
    private const char Escape = '\u001B';
    private const string Finals = "ABCDHFPQRS";

    private static readonly ConsoleKey[] s_byFinal =
    {
        ConsoleKey.UpArrow,
        ConsoleKey.DownArrow,
        ConsoleKey.RightArrow,
        ConsoleKey.LeftArrow,
        ConsoleKey.Home,
        ConsoleKey.End,
        ConsoleKey.F1,
        ConsoleKey.F2,
        ConsoleKey.F3,
        ConsoleKey.F4
    };

    // How many milliseconds the rest of an escape sequence, or the answer to a query, may take to arrive.
    private const int SequenceDelay = 10;
    private const int ReplyDelay = 1000;

    // Keys that were typed while an answer was awaited.
    private static readonly Queue<string> s_typed = new();

    public static bool TakesControlC { get; set; }

    public static bool HasKey()
    {
        Listen();
        return s_typed.Count > 0 || Terminal.HasInput(0);
    }

    public static ConsoleKeyInfo ReadKey()
    {
        Listen();
        string typed = s_typed.TryDequeue(out string earlier) ? earlier : ReadSequence();
        return typed is [Escape, '[' or 'O', .. var parameters, char final]
            ? FromSequence(parameters.Split(';'), final)
            : FromCharacter(typed[^1], alt: typed.Length > 1);
    }

    public static (int Left, int Top) AskCursorPosition()
    {
        Terminal.TakeKeys(TakesControlC);
        Console.Send("\e[6n");
        StandardStreams.Flush();
        while (Terminal.HasInput(ReplyDelay))
        {
            string typed = ReadSequence();
            if (typed is [Escape, '[', .. var numbers, 'R'] && numbers.Split(';') is [string row, string column])
                return (int.Parse(column) - 1, int.Parse(row) - 1);

            s_typed.Enqueue(typed);
        }

        return default;
    }

    private static ConsoleKeyInfo FromSequence(string[] parameters, char final)
    {
        int.TryParse(parameters[0], out int code);
        int held = parameters.Length > 1 && int.TryParse(parameters[1], out int mask) ? mask - 1 : 0;
        if (final == 'Z')
            return new ConsoleKeyInfo('\t', ConsoleKey.Tab, shift: true, alt: false, control: false);

        ConsoleKey key = Finals.Contains(final) ? s_byFinal[Finals.IndexOf(final)] : code switch
        {
            1 or 7 => ConsoleKey.Home,
            2 => ConsoleKey.Insert,
            3 => ConsoleKey.Delete,
            4 or 8 => ConsoleKey.End,
            5 => ConsoleKey.PageUp,
            6 => ConsoleKey.PageDown,
            >= 11 and <= 15 => ConsoleKey.F1 + (code - 11),
            >= 17 and <= 21 => ConsoleKey.F6 + (code - 17),
            23 or 24 => ConsoleKey.F11 + (code - 23),
            _ => ConsoleKey.None,
        };
        return new ConsoleKeyInfo('\0', key, (held & 1) != 0, (held & 2) != 0, (held & 4) != 0);
    }

    private static ConsoleKeyInfo FromCharacter(char c, bool alt)
    {
        bool control = c is >= '\u0001' and <= '\u001A' and not ('\b' or '\t' or '\n' or '\r');
        ConsoleKey key = c switch
        {
            '\n' or '\r' => ConsoleKey.Enter,
            '\b' or '\u007F' => ConsoleKey.Backspace,
            '\t' or ' ' or Escape => (ConsoleKey)c,
            '+' => ConsoleKey.Add,
            '-' => ConsoleKey.Subtract,
            '*' => ConsoleKey.Multiply,
            '/' => ConsoleKey.Divide,
            '.' => ConsoleKey.OemPeriod,
            ',' => ConsoleKey.OemComma,
            _ when control => ConsoleKey.A + (c - 1),
            _ => char.IsAsciiLetterOrDigit(c) ? (ConsoleKey)char.ToUpperInvariant(c) : ConsoleKey.None,
        };
        return new ConsoleKeyInfo(c == '\n' ? '\r' : c, key, char.IsAsciiLetterUpper(c), alt, control);
    }

    private static void Listen()
    {
        if (Console.IsInputRedirected)
            throw new InvalidOperationException("Keys cannot be read from redirected input.");

        Terminal.TakeKeys(TakesControlC);
        StandardStreams.Flush();
    }

    /// <summary>What one key sends.</summary>
    private static string ReadSequence()
    {
        string typed = ReadCharacter();
        if (typed[0] != Escape || !Terminal.HasInput(SequenceDelay))
            return typed;

        typed += ReadCharacter();
        while (typed is [_, '[' or 'O'] or [_, '[' or 'O', .., >= '0' and <= ';'] && Terminal.HasInput(SequenceDelay))
            typed += ReadCharacter();

        return typed;
    }

    // One byte is read at a time, so that what follows stays for whoever reads next.
    private static string ReadCharacter()
    {
        Span<byte> bytes = stackalloc byte[4];
        int length = 0;
        do
        {
            if (DescriptorCalls.Read(0, ref bytes[length++], 1, DescriptorCalls.Next) <= 0)
                throw new IOException("The terminal has closed.");
        }
        while (Encoding.UTF8.IncompleteTail(bytes[..length]) > 0);

        return Encoding.UTF8.GetString(bytes[..length]);
    }
}
