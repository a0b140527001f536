namespace System.Globalization;

/// <summary>The conventions of a built-in culture, read from its entry in <see cref="CultureTable"/>.</summary>
internal sealed class CultureData
{
    private const string InvariantEntry =
        "007F|ivl|IVL|ivc|XDR|,|0|NaN\n"
        + "Invariant Language|Invariant Country\n"
        + "Invariant Language|Invariant Country\n"
        + "-|.|,|3|\u00A4|2|$n|($n)|n $|-n $\n"
        + "MM/dd/yyyy|dddd, dd MMMM yyyy|HH:mm|HH:mm:ss|MMMM dd|yyyy MMMM\n"
        + "0|AM|PM|A.D.\n"
        + "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday\n"
        + "Sun|Mon|Tue|Wed|Thu|Fri|Sat\n"
        + "Su|Mo|Tu|We|Th|Fr|Sa\n"
        + "January|February|March|April|May|June|July|August|September|October|November|December\n"
        + "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";

    private readonly string[] _lines;

    private CultureData(string name, string entry)
    {
        Name = name;
        _lines = entry.Split('\n');
    }

    /// <summary>The lines of an entry, in order.</summary>
    public enum Line
    {
        Identifiers,
        EnglishNames,
        NativeNames,
        Numbers,
        Patterns,
        Clock,
        Days,
        AbbreviatedDays,
        ShortestDays,
        Months,
        AbbreviatedMonths,
        GenitiveMonths,
        AbbreviatedGenitiveMonths,
    }

    public static CultureData Invariant => field ??= new CultureData("", InvariantEntry);

    public static string[] Names => CultureTable.Names.Split(' ');

    /// <summary>The name with its region, even if only a language was asked for.</summary>
    public string Name { get; }

    public int Lcid => Convert.ToInt32(this[Line.Identifiers][0], 16);

    public string LanguageCode => this[Line.Identifiers][1];

    public string WindowsCode => this[Line.Identifiers][2];

    public string RegionCode => this[Line.Identifiers][3];

    public string CurrencyCode => this[Line.Identifiers][4];

    public string ListSeparator => this[Line.Identifiers][5];

    public CalendarWeekRule WeekRule => (CalendarWeekRule)int.Parse(this[Line.Identifiers][6]);

    /// <summary>The fields of a line. An entry with no genitive months repeats the plain ones.</summary>
    public string[] this[Line line] => _lines[(int)line < _lines.Length ? (int)line : (int)line - 2].Split('|');

    /// <summary>Finds a culture, or the first culture of a language, or gives null.</summary>
    public static CultureData Find(string name)
    {
        if (name == "")
            return Invariant;

        name = name switch { "zh-Hans" or "zh-Hans-CN" => "zh-CN", "zh-Hant" or "zh-Hant-TW" => "zh-TW", _ => name };
        string specific =
            Array.Find(Names, known => known == name || known.StartsWith(name + "-", StringComparison.Ordinal));
        return specific == null ? null : new CultureData(specific, CultureTable.Find(specific));
    }

    public NumberFormatInfo CreateNumberFormat(bool hasCurrency)
    {
        var info = new NumberFormatInfo();
        if (Name == "")
            return info;

        string[] fields = this[Line.Numbers];
        info.NegativeSign = fields[0];
        info.NumberDecimalSeparator = info.CurrencyDecimalSeparator = info.PercentDecimalSeparator = fields[1];
        info.NumberGroupSeparator = info.CurrencyGroupSeparator = info.PercentGroupSeparator = fields[2];
        info.NumberGroupSizes = info.CurrencyGroupSizes = info.PercentGroupSizes = Array.ConvertAll(
            fields[3].ToCharArray(), size => size - '0');
        if (hasCurrency)
            (info.CurrencySymbol, info.CurrencyDecimalDigits) = (fields[4], int.Parse(fields[5]));
        info.CurrencyPositivePattern = NumberFormatter.PositiveCurrencies.Split('|').IndexOf(fields[6]);
        info.CurrencyNegativePattern = NumberFormatter.NegativeCurrencies.Split('|').IndexOf(fields[7]);
        info.PercentPositivePattern = NumberFormatter.PositivePercents.Split('|').IndexOf(fields[8]);
        info.PercentNegativePattern = NumberFormatter.NegativePercents.Split('|').IndexOf(fields[9]);
        info.NaNSymbol = this[Line.Identifiers][7];
        info.NumberDecimalDigits = info.PercentDecimalDigits = 3;
        info.PositiveInfinitySymbol = "\u221E";
        info.NegativeInfinitySymbol = info.NegativeSign + "\u221E";
        return info;
    }
}
