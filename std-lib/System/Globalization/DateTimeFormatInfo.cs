namespace System.Globalization;

/// <summary>The names and patterns with which a culture writes dates and times.</summary>
public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    public DateTimeFormatInfo() : this(new CultureData())
    {
    }

    internal DateTimeFormatInfo(CultureData data)
    {
        string[] fields = data.Patterns.Split('|');
        ShortDatePattern = fields[0];
        LongDatePattern = fields[1];
        ShortTimePattern = fields[2];
        LongTimePattern = fields[3];
        MonthDayPattern = fields[4];
        YearMonthPattern = fields[5];
        DateSeparator = fields[6];
        AMDesignator = fields[7];
        PMDesignator = fields[8];
        FirstDayOfWeek = (DayOfWeek)int.Parse(fields[9]);
        DayNames = data.Days.Split('|');
        AbbreviatedDayNames = data.ShortDays.Split('|');
        MonthNames = ThirteenMonths(data.Months);
        AbbreviatedMonthNames = ThirteenMonths(data.ShortMonths);
        MonthGenitiveNames = ThirteenMonths(data.GenitiveMonths ?? data.Months);
        AbbreviatedMonthGenitiveNames = ThirteenMonths(data.ShortGenitiveMonths ?? data.ShortMonths);
    }

    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;

    public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

    public string ShortDatePattern { get; set; }

    public string LongDatePattern { get; set; }

    public string ShortTimePattern { get; set; }

    public string LongTimePattern { get; set; }

    public string MonthDayPattern { get; set; }

    public string YearMonthPattern { get; set; }

    public string DateSeparator { get; set; }

    public string AMDesignator { get; set; }

    public string PMDesignator { get; set; }

    public string[] DayNames { get; set; }

    public string[] AbbreviatedDayNames { get; set; }

    public string[] MonthNames { get; set; }

    public string[] AbbreviatedMonthNames { get; set; }

    public string[] MonthGenitiveNames { get; set; }

    public string[] AbbreviatedMonthGenitiveNames { get; set; }

    public string TimeSeparator { get; set; } = ":";

    public DayOfWeek FirstDayOfWeek { get; set; }

    public string FullDateTimePattern => LongDatePattern + " " + LongTimePattern;

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ?? CurrentInfo;

    public string GetDayName(DayOfWeek dayofweek) => Pick(DayNames, (int)dayofweek);

    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Pick(AbbreviatedDayNames, (int)dayofweek);

    public string GetMonthName(int month) => Pick(MonthNames, month - 1);

    public string GetAbbreviatedMonthName(int month) => Pick(AbbreviatedMonthNames, month - 1);

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    public object Clone() => MemberwiseClone();

    private static string[] ThirteenMonths(string names) => (names + "|").Split('|');

    private static string Pick(string[] names, int index)
    {
        Require.Index(index, names.Length, nameof(index));
        return names[index];
    }
}
