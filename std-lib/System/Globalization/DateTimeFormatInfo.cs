namespace System.Globalization;

/// <summary>The names and patterns with which a culture writes dates and times.</summary>
public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    internal const string StandardFormats = "dDfFgGmMoOrRstTuUyY";

    private readonly string _era;

    public DateTimeFormatInfo() : this(CultureData.Invariant, isReadOnly: false)
    {
    }

    internal DateTimeFormatInfo(CultureData data, bool isReadOnly)
    {
        string[] patterns = data[CultureData.Line.Patterns];
        (ShortDatePattern, LongDatePattern) = (patterns[0], patterns[1]);
        (MonthDayPattern, YearMonthPattern) = (patterns[4], patterns[5]);
        (ShortTimePattern, LongTimePattern) = (patterns[2], patterns[3]);
        DateSeparator = ShortDatePattern.Split(['d', 'M', 'y'], StringSplitOptions.RemoveEmptyEntries)[0];
        TimeSeparator = ShortTimePattern.Contains('.') ? "." : ":";

        string[] clock = data[CultureData.Line.Clock];
        FirstDayOfWeek = (DayOfWeek)int.Parse(clock[0]);
        (AMDesignator, PMDesignator, _era) = (clock[1], clock[2], clock[3]);
        CalendarWeekRule = data.WeekRule;
        Days = data[CultureData.Line.Days];
        AbbreviatedDays = data[CultureData.Line.AbbreviatedDays];
        ShortestDays = data[CultureData.Line.ShortestDays];
        Months = [.. data[CultureData.Line.Months], ""];
        AbbreviatedMonths = [.. data[CultureData.Line.AbbreviatedMonths], ""];
        GenitiveMonths = [.. data[CultureData.Line.GenitiveMonths], ""];
        AbbreviatedGenitiveMonths = [.. data[CultureData.Line.AbbreviatedGenitiveMonths], ""];
        IsReadOnly = isReadOnly;
    }

    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;

    public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

    public bool IsReadOnly { get; private set; }

    public string ShortDatePattern { get; set => field = Writable(value); }

    public string LongDatePattern { get; set => field = Writable(value); }

    public string ShortTimePattern { get; set => field = Writable(value); }

    public string LongTimePattern { get; set => field = Writable(value); }

    public string MonthDayPattern { get; set => field = Writable(value); }

    public string YearMonthPattern { get; set => field = Writable(value); }

    public string DateSeparator { get; set => field = Writable(value); }

    public string TimeSeparator { get; set => field = Writable(value); }

    public string AMDesignator { get; set => field = Writable(value); }

    public string PMDesignator { get; set => field = Writable(value); }

    public string FullDateTimePattern
    {
        get => field ?? LongDatePattern + " " + LongTimePattern;
        set => field = Writable(value);
    }

    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";

    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";

    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";

    public DayOfWeek FirstDayOfWeek { get; set => field = (DayOfWeek)Among(7, (int)value); }

    public CalendarWeekRule CalendarWeekRule { get; set => field = (CalendarWeekRule)Among(3, (int)value); }

    public Calendar Calendar
    {
        get => field ??= new GregorianCalendar { IsReadOnly = IsReadOnly };
        set =>
            field = Writable(value) is GregorianCalendar
                ? value
                : throw new ArgumentOutOfRangeException(nameof(value), "The culture has only the Gregorian calendar.");
    }

    public string[] DayNames
    {
        get => [.. Days];
        set => Days = Names(value, 7);
    }

    public string[] AbbreviatedDayNames
    {
        get => [.. AbbreviatedDays];
        set => AbbreviatedDays = Names(value, 7);
    }

    public string[] ShortestDayNames
    {
        get => [.. ShortestDays];
        set => ShortestDays = Names(value, 7);
    }

    public string[] MonthNames
    {
        get => [.. Months];
        set => Months = Names(value, 13);
    }

    public string[] AbbreviatedMonthNames
    {
        get => [.. AbbreviatedMonths];
        set => AbbreviatedMonths = Names(value, 13);
    }

    public string[] MonthGenitiveNames
    {
        get => [.. GenitiveMonths];
        set => GenitiveMonths = Names(value, 13);
    }

    public string[] AbbreviatedMonthGenitiveNames
    {
        get => [.. AbbreviatedGenitiveMonths];
        set => AbbreviatedGenitiveMonths = Names(value, 13);
    }

    internal string[] Days { get; private set; }

    internal string[] AbbreviatedDays { get; private set; }

    internal string[] ShortestDays { get; private set; }

    internal string[] Months { get; private set; }

    internal string[] AbbreviatedMonths { get; private set; }

    internal string[] GenitiveMonths { get; private set; }

    internal string[] AbbreviatedGenitiveMonths { get; private set; }

    public static DateTimeFormatInfo GetInstance(IFormatProvider? provider) =>
        provider is CultureInfo culture
            ? culture.DateTimeFormat
            : provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ?? CurrentInfo;

    public static DateTimeFormatInfo ReadOnly(DateTimeFormatInfo dtfi)
    {
        Require.NotNull(dtfi, nameof(dtfi));
        return dtfi.IsReadOnly ? dtfi : dtfi.Copy(isReadOnly: true);
    }

    public string GetDayName(DayOfWeek dayofweek) => Pick(Days, (int)dayofweek, nameof(dayofweek));

    public string GetAbbreviatedDayName(DayOfWeek dayofweek) =>
        Pick(AbbreviatedDays, (int)dayofweek, nameof(dayofweek));

    public string GetShortestDayName(DayOfWeek dayOfWeek) => Pick(ShortestDays, (int)dayOfWeek, nameof(dayOfWeek));

    public string GetMonthName(int month) => Pick(Months, month - 1, nameof(month));

    public string GetAbbreviatedMonthName(int month) => Pick(AbbreviatedMonths, month - 1, nameof(month));

    public string GetEraName(int era) => Pick([_era, _era], era, nameof(era));

    public string GetAbbreviatedEraName(int era) => GetEraName(era) == "A.D." ? "AD" : _era;

    public int GetEra(string eraName) =>
        Require.Text(eraName, nameof(eraName)).Equals(_era, StringComparison.OrdinalIgnoreCase)
            || eraName.ToUpperInvariant() == "AD"
            ? 1
            : -1;

    public string[] GetAllDateTimePatterns() => Array.ConvertAll(StandardFormats.ToCharArray(), PatternOf);

    public string[] GetAllDateTimePatterns(char format) =>
        [PatternOf(format) ?? throw Errors.UnknownOption(nameof(format))];

    public object? GetFormat(Type? formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    public object Clone() => Copy(isReadOnly: false);

    /// <summary>The custom format that a standard one stands for, or null.</summary>
    internal string PatternOf(char format) => format switch
    {
        'd' => ShortDatePattern,
        'D' => LongDatePattern,
        'f' => LongDatePattern + " " + ShortTimePattern,
        'F' or 'U' => FullDateTimePattern,
        'g' => ShortDatePattern + " " + ShortTimePattern,
        'G' => ShortDatePattern + " " + LongTimePattern,
        'm' or 'M' => MonthDayPattern,
        'o' or 'O' => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        'r' or 'R' => RFC1123Pattern,
        's' => SortableDateTimePattern,
        't' => ShortTimePattern,
        'T' => LongTimePattern,
        'u' => UniversalSortableDateTimePattern,
        'y' or 'Y' => YearMonthPattern,
        _ => null,
    };

    internal DateTimeFormatInfo Copy(bool isReadOnly)
    {
        var copy = (DateTimeFormatInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        copy.Calendar = Calendar.Copy(isReadOnly);
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    private static string Pick(string[] names, int index, string name)
    {
        Require.Index(index, names.Length, name);
        return names[index];
    }

    private T Writable<T>(T value) => CultureInfo.Setting(value, IsReadOnly);

    private int Among(int count, int value)
    {
        Require.Index(value, count, nameof(value));
        return Writable(value);
    }

    private string[] Names(string[] value, int count) =>
        Writable(value).Length == count
            ? Array.ConvertAll(value, Writable)
            : throw new ArgumentException("There must be " + count + " names.", nameof(value));
}
