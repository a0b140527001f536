namespace System.Globalization;

/// <summary>The symbols and patterns with which a culture writes numbers.</summary>
public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    public static NumberFormatInfo InvariantInfo => field ??= new NumberFormatInfo { IsReadOnly = true };

    public static NumberFormatInfo CurrentInfo => GetInstance(null);

    public bool IsReadOnly { get; private set; }

    public string PositiveSign { get; set => field = Writable(value); } = "+";

    public string NegativeSign { get; set => field = Writable(value); } = "-";

    public string NaNSymbol { get; set => field = Writable(value); } = "NaN";

    public string PositiveInfinitySymbol { get; set => field = Writable(value); } = "Infinity";

    public string NegativeInfinitySymbol { get; set => field = Writable(value); } = "-Infinity";

    public int NumberDecimalDigits { get; set => field = UpTo(99, value); } = 2;

    public string NumberDecimalSeparator { get; set => field = Point(value); } = ".";

    public string NumberGroupSeparator { get; set => field = Writable(value); } = ",";

    public int[] NumberGroupSizes
    {
        get => [.. NumberGroups];
        set => NumberGroups = Sizes(value);
    }

    public int NumberNegativePattern { get; set => field = UpTo(4, value); } = 1;

    public string CurrencySymbol { get; set => field = Writable(value); } = "\u00A4";

    public int CurrencyDecimalDigits { get; set => field = UpTo(99, value); } = 2;

    public string CurrencyDecimalSeparator { get; set => field = Point(value); } = ".";

    public string CurrencyGroupSeparator { get; set => field = Writable(value); } = ",";

    public int[] CurrencyGroupSizes
    {
        get => [.. CurrencyGroups];
        set => CurrencyGroups = Sizes(value);
    }

    public int CurrencyPositivePattern { get; set => field = UpTo(3, value); }

    public int CurrencyNegativePattern { get; set => field = UpTo(16, value); }

    public string PercentSymbol { get; set => field = Writable(value); } = "%";

    public string PerMilleSymbol { get; set => field = Writable(value); } = "\u2030";

    public int PercentDecimalDigits { get; set => field = UpTo(99, value); } = 2;

    public string PercentDecimalSeparator { get; set => field = Point(value); } = ".";

    public string PercentGroupSeparator { get; set => field = Writable(value); } = ",";

    public int[] PercentGroupSizes
    {
        get => [.. PercentGroups];
        set => PercentGroups = Sizes(value);
    }

    public int PercentPositivePattern { get; set => field = UpTo(3, value); }

    public int PercentNegativePattern { get; set => field = UpTo(11, value); }

    public DigitShapes DigitSubstitution { get; set => field = (DigitShapes)UpTo(2, (int)value); } = DigitShapes.None;

    public string[] NativeDigits
    {
        get => [.. field ?? ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]];
        set => field = Writable(value).Length == 10 ? [.. value] : throw new ArgumentException("There are ten digits.");
    }

    internal int[] NumberGroups { get; private set; } = [3];

    internal int[] CurrencyGroups { get; private set; } = [3];

    internal int[] PercentGroups { get; private set; } = [3];

    public static NumberFormatInfo GetInstance(IFormatProvider? formatProvider)
    {
        formatProvider ??= CultureInfo.Chosen;
        if (formatProvider == null)
            return InvariantInfo;

        return formatProvider is CultureInfo culture ? culture.NumberFormat : Ask(formatProvider);
    }

    public static NumberFormatInfo ReadOnly(NumberFormatInfo nfi)
    {
        Require.NotNull(nfi, nameof(nfi));
        return nfi.IsReadOnly ? nfi : nfi.Copy(isReadOnly: true);
    }

    public object? GetFormat(Type? formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    public object Clone() => Copy(isReadOnly: false);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static NumberFormatInfo Ask(IFormatProvider provider) =>
        provider.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? CurrentInfo;

    internal NumberFormatInfo Copy(bool isReadOnly)
    {
        var copy = (NumberFormatInfo)MemberwiseClone();
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    private T Writable<T>(T value) => CultureInfo.Setting(value, IsReadOnly);

    private string Point(string value) =>
        Writable(value) != ""
            ? value
            : throw new ArgumentException("A decimal separator cannot be empty.", nameof(value));

    private int UpTo(int max, int value)
    {
        Require.InRange(value, 0, max, nameof(value));
        return Writable(value);
    }

    private int[] Sizes(int[] value)
    {
        for (int i = 0; i < Writable(value).Length; i++)
        {
            if (value[i] > 9 || value[i] < (i == value.Length - 1 ? 0 : 1))
                Throw.Argument("A group has one to nine digits, and only the last may have none.", nameof(value));
        }

        return [.. value];
    }
}
