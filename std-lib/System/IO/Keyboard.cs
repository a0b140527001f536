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
    private static string s_pending = "";

    public static bool HasKey() => Fill(0);

    public static ConsoleKeyInfo ReadKey()
    {
        if (!Fill(-1))
            throw new IOException("The terminal has closed.");

        bool isEscaped = s_pending[0] == Escape && s_pending.Length > 1;
        int final = isEscaped && s_pending[1] is '[' or 'O'
            ? s_pending.AsSpan(2).IndexOfAnyExcept("0123456789;".Text)
            : -1;
        string typed = s_pending.Remove(final >= 0 ? final + 3 : isEscaped ? 2 : 1);
        s_pending = s_pending.Substring(typed.Length);
        return final >= 0
            ? FromSequence(typed.Substring(2, final).Split(';'), typed[final + 2])
            : FromCharacter(typed[typed.Length - 1], isEscaped);
    }

    public static (int Left, int Top) AskCursorPosition()
    {
        string reply = Terminal.ReadRaw("\u001B[6n", 1000);
        int start = reply.LastIndexOf(Escape);
        int end = reply.IndexOf('R', Math.Max(start, 0));
        if (start < 0 || end < 0)
        {
            s_pending += reply;
            return default;
        }

        s_pending += reply.Remove(start, end + 1 - start);
        string[] numbers = reply.Substring(start + 2, end - start - 2).Split(';');
        return new(int.Parse(numbers[1]) - 1, int.Parse(numbers[0]) - 1);
    }

    private static bool Fill(int timeout)
    {
        if (Console.IsInputRedirected)
            throw new InvalidOperationException("Keys cannot be read from redirected input.");
        if (s_pending.Length == 0)
            s_pending = Terminal.ReadRaw("", timeout);

        return s_pending.Length > 0;
    }

    private static ConsoleKeyInfo FromSequence(string[] parameters, char final)
    {
        int.TryParse(parameters[0], out int code);
        int held = parameters.Length > 1 && int.TryParse(parameters[1], out int mask) ? mask - 1 : 0;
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
}
