namespace System.Globalization;

/// <summary>The symbols and patterns with which a culture writes numbers.</summary>
public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private static NumberFormatInfo s_invariant;

    public static NumberFormatInfo InvariantInfo => s_invariant ??= new NumberFormatInfo();

    public static NumberFormatInfo CurrentInfo => GetInstance(null);

    public string PositiveSign { get; set; } = "+";

    public string NegativeSign { get; set; } = "-";

    public string NaNSymbol { get; set; } = "NaN";

    public string PositiveInfinitySymbol { get; set; } = "Infinity";

    public string NegativeInfinitySymbol { get; set; } = "-Infinity";

    public int NumberDecimalDigits { get; set; } = 2;

    public string NumberDecimalSeparator { get; set; } = ".";

    public string NumberGroupSeparator { get; set; } = ",";

    public int[] NumberGroupSizes { get; set; } = { 3 };

    public int NumberNegativePattern { get; set; } = 1;

    public string CurrencySymbol { get; set; } = "\u00A4";

    public int CurrencyDecimalDigits { get; set; } = 2;

    public string CurrencyDecimalSeparator { get; set; } = ".";

    public string CurrencyGroupSeparator { get; set; } = ",";

    public int[] CurrencyGroupSizes { get; set; } = { 3 };

    public int CurrencyPositivePattern { get; set; }

    public int CurrencyNegativePattern { get; set; }

    public string PercentSymbol { get; set; } = "%";

    public string PerMilleSymbol { get; set; } = "\u2030";

    public int PercentDecimalDigits { get; set; } = 2;

    public string PercentDecimalSeparator { get; set; } = ".";

    public string PercentGroupSeparator { get; set; } = ",";

    public int[] PercentGroupSizes { get; set; } = { 3 };

    public int PercentPositivePattern { get; set; }

    public int PercentNegativePattern { get; set; }

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider)
    {
        formatProvider ??= CultureInfo.Chosen;
        if (formatProvider == null)
            return InvariantInfo;

        return formatProvider is CultureInfo culture ? culture.NumberFormat : Ask(formatProvider);
    }

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    public object Clone() => MemberwiseClone();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static NumberFormatInfo Ask(IFormatProvider provider) =>
        provider.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? CurrentInfo;
}
