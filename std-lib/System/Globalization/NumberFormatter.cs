namespace System.Globalization;

/// <summary>Writes digits in the standard numeric formats.</summary>
internal static class NumberFormatter
{
    // The patterns of NumberFormatInfo, in order: n is the number and $ its currency or percent symbol.
    private const string NegativeNumbers = "(n)|-n|- n|n-|n -";
    public const string PositiveCurrencies = "$n|n$|$ n|n $";
    public const string NegativeCurrencies =
        "($n)|-$n|$-n|$n-|(n$)|-n$|n-$|n$-|-n $|-$ n|n $-|$ n-|$ -n|n- $|($ n)|(n $)|$- n";
    public const string PositivePercents = "n $|n$|$n|$ n";
    public const string NegativePercents = "-n $|-n$|-$n|$-n|$n-|n-$|n$-|-$ n|n $-|$ n-|$ -n|n- $";

    /// <summary>
    /// Writes a number. A general format with no precision turns scientific past <paramref name="plainDigits"/>.
    /// </summary>
    public static void Append(
        ref TextBuilder text,
        scoped Digits digits,
        scoped ReadOnlySpan<char> format,
        NumberFormatInfo info,
        int plainDigits = int.MaxValue)
    {
        var standard = new FormatSpecifier(format);
        switch (standard.Symbol)
        {
            case FormatSpecifier.Custom:
                CustomNumberFormatter.Append(ref text, digits, format, info);
                break;
            case 'G' or 'R':
                AppendGeneral(ref text, digits, standard, info, plainDigits);
                break;
            case 'E':
                digits.Round(standard.Decimals(info) + 1);
                AppendScientific(ref text, digits, standard.Decimals(info), standard, 3, info);
                break;
            case 'F':
                AppendPlain(ref text, digits, standard.Decimals(info), info);
                break;
            case 'N' or 'C' or 'P':
                AppendPatterned(ref text, digits, standard, info);
                break;
            default:
                throw Errors.BadFormat();
        }
    }

    /// <summary>Writes a whole number of any size from the digits of its magnitude, which it may overwrite.</summary>
    public static void AppendWhole(
        ref TextBuilder text,
        scoped Span<char> magnitude,
        bool isNegative,
        scoped ReadOnlySpan<char> format,
        NumberFormatInfo info)
    {
        var digits = new Digits { Text = magnitude is ['0'] ? default : magnitude, IsNegative = isNegative };
        digits.Point = digits.Text.Length;
        var standard = new FormatSpecifier(format);
        if (standard.Symbol != 'D')
        {
            Append(ref text, digits, format, info);
            return;
        }

        AppendSign(ref text, digits, info);
        text.Append('0', standard.PrecisionOr(0) - magnitude.Length);
        text.Append(magnitude);
    }

    public static void AppendPlain(ref TextBuilder text, scoped Digits digits, int decimals, NumberFormatInfo info)
    {
        digits.Round(digits.Point + decimals);
        AppendSign(ref text, digits, info);
        AppendFixed(ref text, digits, decimals, info.NumberDecimalSeparator);
    }

    /// <summary>
    /// Whether a group separator follows the digit that has <paramref name="remaining"/> more after it before the
    /// point.
    /// </summary>
    public static bool EndsGroup(int remaining, int[] sizes)
    {
        for (int i = 0; remaining > 0 && i < sizes.Length && sizes[i] > 0; i++)
        {
            if (i == sizes.Length - 1)
                return remaining % sizes[i] == 0;

            remaining -= sizes[i];
            if (remaining == 0)
                return true;
        }

        return false;
    }

    public static void AppendExponent(
        ref TextBuilder text, int exponent, int width, bool showPlus, NumberFormatInfo info)
    {
        text.Append(exponent < 0 ? info.NegativeSign : showPlus ? info.PositiveSign : null);
        text.AppendDigits((uint)Math.Abs(exponent), width);
    }

    private static void AppendSign(ref TextBuilder text, scoped Digits digits, NumberFormatInfo info)
    {
        if (digits.ShowsMinus)
            text.Append(info.NegativeSign);
    }

    private static void AppendGeneral(
        ref TextBuilder text, scoped Digits digits, FormatSpecifier format, NumberFormatInfo info, int plainDigits)
    {
        int precision = format.PrecisionOr(0);
        digits.Round(precision > 0 ? precision : digits.Text.Length);
        if (digits.Point > (precision > 0 ? precision : plainDigits) || digits.Point < -3)
        {
            AppendScientific(ref text, digits, digits.Text.Length - 1, format, 2, info);
            return;
        }

        AppendSign(ref text, digits, info);
        AppendFixed(ref text, digits, digits.Text.Length - digits.Point, info.NumberDecimalSeparator);
    }

    private static void AppendScientific(
        ref TextBuilder text,
        scoped Digits digits,
        int decimals,
        FormatSpecifier format,
        int exponentWidth,
        NumberFormatInfo info)
    {
        int exponent = digits.IsZero ? 0 : digits.Point - 1;
        digits.Point = 1;
        AppendSign(ref text, digits, info);
        AppendFixed(ref text, digits, decimals, info.NumberDecimalSeparator);
        text.Append(format.IsUpper ? 'E' : 'e');
        AppendExponent(ref text, exponent, exponentWidth, true, info);
    }

    private static void AppendFixed(
        ref TextBuilder text,
        scoped Digits digits,
        int decimals,
        string point,
        string separator = null,
        int[] groupSizes = null)
    {
        if (digits.Point <= 0)
            text.Append('0');
        else if (separator == null)
            digits.CopyTo(0, text.Extend(digits.Point));

        for (int i = 0; separator != null && i < digits.Point; i++)
        {
            text.Append(digits[i]);
            if (EndsGroup(digits.Point - i - 1, groupSizes))
                text.Append(separator);
        }

        if (decimals <= 0)
            return;

        text.Append(point);
        digits.CopyTo(digits.Point, text.Extend(decimals));
    }

    private static void AppendPatterned(
        ref TextBuilder text, scoped Digits digits, FormatSpecifier format, NumberFormatInfo info)
    {
        int decimals = format.Decimals(info);
        if (format.Symbol == 'P' && !digits.IsZero)
            digits.Point += 2;
        digits.Round(digits.Point + decimals);

        (string point, string separator, int[] sizes) = format.Symbol switch
        {
            'C' => (info.CurrencyDecimalSeparator, info.CurrencyGroupSeparator, info.CurrencyGroups),
            'P' => (info.PercentDecimalSeparator, info.PercentGroupSeparator, info.PercentGroups),
            _ => (info.NumberDecimalSeparator, info.NumberGroupSeparator, info.NumberGroups),
        };
        foreach (char c in PatternOf(format.Symbol, digits.ShowsMinus, info))
        {
            if (c == '-')
                text.Append(info.NegativeSign);
            else if (c == '$')
                text.Append(format.Symbol == 'C' ? info.CurrencySymbol : info.PercentSymbol);
            else if (c == 'n')
                AppendFixed(ref text, digits, decimals, point, separator, sizes);
            else
                text.Append(c);
        }
    }

    private static ReadOnlySpan<char> PatternOf(char symbol, bool negative, NumberFormatInfo info) => symbol switch
    {
        'C' when negative => Pick(NegativeCurrencies, info.CurrencyNegativePattern),
        'C' => Pick(PositiveCurrencies, info.CurrencyPositivePattern),
        'P' when negative => Pick(NegativePercents, info.PercentNegativePattern),
        'P' => Pick(PositivePercents, info.PercentPositivePattern),
        _ => negative ? Pick(NegativeNumbers, info.NumberNegativePattern) : "n".AsSpan(),
    };

    private static ReadOnlySpan<char> Pick(ReadOnlySpan<char> patterns, int index)
    {
        for (; index > 0; index--)
            patterns = patterns.Slice(patterns.IndexOf('|') + 1);

        int end = patterns.IndexOf('|');
        return end < 0 ? patterns : patterns.Slice(0, end);
    }
}
