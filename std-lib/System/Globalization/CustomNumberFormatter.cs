namespace System.Globalization;

/// <summary>Writes digits by a picture such as <c>#,##0.00;(#,##0.00)</c>.</summary>
internal static class CustomNumberFormatter
{
    private const char PerMille = '\u2030';

    public static void Append(
        ref TextBuilder text, scoped Digits digits, scoped ReadOnlySpan<char> format, NumberFormatInfo info)
    {
        int start = SectionStart(format, digits.IsZero ? 2 : digits.IsNegative ? 1 : 0);
        var picture = new Picture(format, start);
        if (!digits.IsZero)
        {
            digits.Point += picture.Scale;
            digits.Round((picture.IsScientific ? picture.Integers : digits.Point) + picture.Decimals);
            if (digits.IsZero)
            {
                start = SectionStart(format, 2);
                picture = new Picture(format, start);
            }
        }

        int before = text.Length;
        if (start == 0 && digits.ShowsMinus)
            text.Append(info.NegativeSign);
        int afterSign = text.Length;
        Render(ref text, digits, format.Slice(start), picture, info);
        if (text.Length == afterSign && digits.Point == 0)
            text.Length = before;
    }

    private static void Render(
        ref TextBuilder text,
        scoped Digits digits,
        scoped ReadOnlySpan<char> format,
        Picture picture,
        NumberFormatInfo info)
    {
        int point = picture.IsScientific ? picture.Integers : digits.Point;
        int exponent = digits.IsZero ? 0 : digits.Point - point;

        // Places count down from the first digit shown: 1 is the units, and 0 the tenths.
        int next = Math.Max(point, picture.RequiredIntegers);
        int place = picture.Integers;
        int decimals = Math.Max(picture.RequiredDecimals, digits.Text.Length - point);
        bool pointSeen = false;
        bool exponentSeen = false;
        for (int i = 0; i < format.Length && format[i] != ';'; i = TokenEnd(format, i))
        {
            char c = format[i];
            int end = TokenEnd(format, i);
            if (c is '0' or '#' or '.')
            {
                for (int last = c == '.' ? 1 : place--; next >= last && next > -decimals; next--)
                {
                    text.Append(digits[point - next]);
                    if (picture.IsGrouped && NumberFormatter.EndsGroup(next - 1, info.NumberGroups))
                        text.Append(info.NumberGroupSeparator);
                }

                if (c == '.' && !pointSeen && decimals > 0 && picture.Decimals > 0)
                    text.Append(info.NumberDecimalSeparator);

                pointSeen |= c == '.';
            }
            else if (c is 'E' or 'e' && end > i + 1 && !exponentSeen)
            {
                exponentSeen = true;
                text.Append(c);
                NumberFormatter.AppendExponent(
                    ref text, exponent, end - i - (format[i + 1] == '0' ? 1 : 2), format[i + 1] == '+', info);
            }
            else if (c != ',')
            {
                text.Append(LiteralOf(format.Slice(i, end - i), info));
            }
        }
    }

    private static ReadOnlySpan<char> LiteralOf(ReadOnlySpan<char> token, NumberFormatInfo info) => token[0] switch
    {
        '%' => info.PercentSymbol.AsSpan(),
        PerMille => info.PerMilleSymbol.AsSpan(),
        '\\' => token.Slice(1),
        '\'' or '"' => token.Slice(1).TrimEnd(token[0]),
        _ => token,
    };

    /// <summary>Where a section starts, or zero for the first if that one is missing or empty.</summary>
    private static int SectionStart(ReadOnlySpan<char> format, int section)
    {
        int index = 0;
        for (; section > 0 && index < format.Length; index = TokenEnd(format, index))
            section -= format[index] == ';' ? 1 : 0;

        return index < format.Length && format[index] != ';' ? index : 0;
    }

    /// <summary>Where a quotation, an escape, an exponent or a single character ends.</summary>
    private static int TokenEnd(ReadOnlySpan<char> format, int index)
    {
        char c = format[index++];
        if (c == '\\')
            return Math.Min(index + 1, format.Length);
        if (c is '\'' or '"')
        {
            int close = format.Slice(index).IndexOf(c);
            return close < 0 ? format.Length : index + close + 1;
        }

        if (c is not ('E' or 'e'))
            return index;

        int zeros = index < format.Length && format[index] is '+' or '-' ? index + 1 : index;
        int end = zeros;
        while (end < format.Length && format[end] == '0')
            end++;

        return end > zeros ? end : index;
    }

    /// <summary>What one section asks of the number.</summary>
    private readonly struct Picture
    {
        public readonly int Integers;
        public readonly int Decimals;
        public readonly int RequiredIntegers;
        public readonly int RequiredDecimals;

        /// <summary>The power of ten that the number is multiplied by.</summary>
        public readonly int Scale;
        public readonly bool IsGrouped;
        public readonly bool IsScientific;

        public Picture(ReadOnlySpan<char> format, int start)
        {
            bool pointSeen = false;
            int commas = 0;
            for (int i = start; i < format.Length && format[i] != ';'; i = TokenEnd(format, i))
            {
                switch (format[i])
                {
                    case '0' or '#' when pointSeen:
                        Decimals++;
                        RequiredDecimals = format[i] == '0' ? Decimals : RequiredDecimals;
                        break;
                    case '0' or '#':
                        Integers++;
                        RequiredIntegers += format[i] == '0' || RequiredIntegers > 0 ? 1 : 0;
                        IsGrouped |= commas > 0;
                        commas = 0;
                        break;
                    case ',' when Integers > 0 && !pointSeen:
                        commas++;
                        break;
                    case '.':
                        pointSeen = true;
                        break;
                    case '%' or PerMille:
                        Scale += format[i] == '%' ? 2 : 3;
                        break;
                    case 'E' or 'e':
                        IsScientific |= TokenEnd(format, i) > i + 1;
                        break;
                }
            }

            // Commas with no digit between them and the point divide by a thousand each.
            Scale -= 3 * commas;
        }
    }
}
