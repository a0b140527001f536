namespace System.Globalization;

/// <summary>Reads and writes lengths of time.</summary>
internal static class TimeSpanText
{
    private const string Fields = "dhmsf";

    public static void Append(
        ref TextBuilder text, TimeSpan value, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        if (format.Length > 1)
        {
            AppendCustom(ref text, value, format);
            return;
        }

        bool isGeneral = format is "g" or "G";
        if (!isGeneral && format is not ("" or "c" or "t" or "T"))
            throw Errors.BadFormat();
        if (value.Ticks < 0)
            text.Append('-');
        if (value.Days != 0 || format is "G")
        {
            text.AppendDigits((uint)Math.Abs(value.Days));
            text.Append(isGeneral ? ':' : '.');
        }

        DateTimeFormatter.AppendClock(ref text, value, hourWidth: format is "g" ? 1 : 2);
        if (value.Ticks % TimeSpan.TicksPerSecond == 0 && format is not "G")
            return;

        text.Append(isGeneral ? NumberFormatInfo.GetInstance(provider).NumberDecimalSeparator : ".");
        TimePattern.AppendFraction(ref text, value.Ticks, format is "g" ? "FFFFFFF" : "fffffff");
    }

    public static TimeSpan Value(ParseStatus status, TimeSpan value, ReadOnlySpan<char> text) => status switch
    {
        ParseStatus.Parsed => value,
        ParseStatus.Overflow => throw new OverflowException("A part of '" + text.ToString() + "' is out of range."),
        _ => throw new FormatException("'" + text.ToString() + "' is not a length of time."),
    };

    /// <summary>Reads <c>[-]d</c> or <c>[-][d.]h:m[:s[.f]]</c>, in which a colon may also follow the days.</summary>
    public static ParseStatus Parse(ReadOnlySpan<char> text, IFormatProvider provider, out TimeSpan value) =>
        Parse(text, "", provider, out value);

    public static ParseStatus ParseExact(
        ReadOnlySpan<char> text,
        ReadOnlySpan<char> format,
        IFormatProvider provider,
        TimeSpanStyles styles,
        out TimeSpan value)
    {
        value = default;
        if ((uint)styles > (uint)TimeSpanStyles.AssumeNegative)
            throw Errors.UnknownOption(nameof(styles));
        if (format.Length <= 1)
            return format is "c" or "t" or "T" or "g" or "G"
                ? Parse(text, format, provider, out value)
                : ParseStatus.Malformed;

        Span<long> parts = [0, 0, 0, 0, 0];
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            int field = Fields.IndexOf(pattern.Symbol == 'F' ? 'f' : pattern.Symbol);
            int letters = pattern.Text.Length;
            int most = field == 4 ? letters : field > 0 ? 2 : letters == 1 ? 8 : letters;
            int length = field < 0 ? text.CommonPrefixLength(pattern.Text) : Math.Min(AsciiRuns.DigitCount(text), most);
            if ((field < 0 && pattern.Symbol != TimePattern.Literal) || (length < letters && pattern.Symbol != 'F'))
                return ParseStatus.Malformed;
            if (field >= 0)
                parts[field] = ValueOf(text.Slice(0, length), isFraction: field == 4);
            text = text.Slice(length);
        }

        return text.IsEmpty ? Build(parts, styles == TimeSpanStyles.AssumeNegative, out value) : ParseStatus.Malformed;
    }

    private static ParseStatus Parse(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, out TimeSpan value)
    {
        value = default;
        text = text.Trim();
        bool isNegative = text is ['-', ..];
        string point =
            format is "c" or "t" or "T" ? "." : NumberFormatInfo.GetInstance(provider).NumberDecimalSeparator;
        Span<long> numbers = [0, 0, 0, 0, 0];
        string shape = ReadNumbers(text.Slice(isNegative ? 1 : 0), point, numbers, out long fraction);

        // The letters of each layout say which field each number is.
        bool allowsDayColon = format is "" or "g" or "G";
        string layout = shape switch
        {
            "n:n:n:n.n" when allowsDayColon => "dhmsf",
            _ when format is "G" => null,
            "n" => "d",
            "n:n" => "hm",
            "n:n:n" => numbers[0] > 23 && allowsDayColon ? "dhm" : "hms",
            "n:n:n.n" => "hmsf",
            "n:n:n:n" when allowsDayColon => "dhms",
            "n.n:n" or "n.n:n:n" or "n.n:n:n.n" when format is not "g" => Fields.Substring(0, shape.Length / 2 + 1),
            _ => null,
        };
        Span<long> parts = [0, 0, 0, 0, 0];
        for (int i = 0; i < layout?.Length; i++)
            parts[Fields.IndexOf(layout[i])] = layout[i] == 'f' ? fraction : numbers[i];
        return layout == null ? ParseStatus.Malformed : Build(parts, isNegative, out value);
    }

    /// <summary>Reads numbers and what separates them, and gives the text with <c>n</c> for each number.</summary>
    private static string ReadNumbers(
        ReadOnlySpan<char> text, string point, Span<long> numbers, out long lastAsFraction)
    {
        var shape = new TextBuilder(stackalloc char[10]);
        lastAsFraction = 0;
        for (int count = 0, length; count < numbers.Length && (length = AsciiRuns.DigitCount(text)) > 0; count++)
        {
            numbers[count] = ValueOf(text.Slice(0, length), isFraction: false);
            lastAsFraction = ValueOf(text.Slice(0, length), isFraction: true);
            shape.Append('n');
            if (length == text.Length)
                return shape.ToString();

            shape.Append(count >= 2 && point is [char mark] && text[length] == mark ? '.' : text[length]);
            text = text.Slice(length + 1);
        }

        return null;
    }

    /// <summary>The value of digits, in ticks for a fraction, or one too large for any field.</summary>
    private static long ValueOf(ReadOnlySpan<char> digits, bool isFraction)
    {
        long value = 0;
        foreach (char digit in digits)
            value = Math.Min(value * 10 + (digit - '0'), int.MaxValue);
        if (!isFraction)
            return value;

        return digits.Length > TimePattern.FractionDigits
            ? int.MaxValue
            : value * (long)PowersOfTen.Whole[TimePattern.FractionDigits - digits.Length];
    }

    private static ParseStatus Build(ReadOnlySpan<long> parts, bool isNegative, out TimeSpan value)
    {
        Int128 ticks =
            (Int128)(((parts[0] * 24 + parts[1]) * 60 + parts[2]) * 60 + parts[3]) * TimeSpan.TicksPerSecond + parts[4];
        ticks = isNegative ? -ticks : ticks;
        bool fits = parts is [_, < 24, < 60, < 60, < TimeSpan.TicksPerSecond] && ticks == (long)ticks;
        value = new TimeSpan(fits ? (long)ticks : 0);
        return fits ? ParseStatus.Parsed : ParseStatus.Overflow;
    }

    private static void AppendCustom(ref TextBuilder text, TimeSpan value, scoped ReadOnlySpan<char> format)
    {
        for (var pattern = new TimePattern(format); pattern.MoveNext();)
        {
            int letters = pattern.Text.Length;
            if (pattern.Symbol is 'f' or 'F')
            {
                TimePattern.AppendFraction(ref text, value.Ticks, pattern.Text);
                continue;
            }

            if (pattern.Symbol == TimePattern.Literal)
            {
                text.Append(pattern.Text);
                continue;
            }

            int number = pattern.Symbol switch
            {
                'd' when letters <= 8 => value.Days,
                'h' when letters <= 2 => value.Hours,
                'm' when letters <= 2 => value.Minutes,
                's' when letters <= 2 => value.Seconds,
                _ => throw Errors.BadFormat(),
            };
            DateTimeFormatter.AppendNumber(ref text, Math.Abs(number), letters);
        }
    }
}
