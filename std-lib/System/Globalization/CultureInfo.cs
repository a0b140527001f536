using System.Linq;
using System.Threading;

namespace System.Globalization;

/// <summary>The conventions of a language and region for numbers, dates, order and case.</summary>
public partial class CultureInfo : IFormatProvider, ICloneable
{
    private const int CustomLcid = 0x1000;
    private const int LanguageOfLcid = 0x3FF;
    private NumberFormatInfo _numberFormat;
    private DateTimeFormatInfo _dateTimeFormat;
    private TextInfo _textInfo;
    private CompareInfo _compareInfo;

    public CultureInfo(string name) : this(name, true)
    {
    }

    public CultureInfo(string name, bool useUserOverride)
    {
        Name = Canonical(name);
        UseUserOverride = useUserOverride;
    }

    public CultureInfo(int culture) : this(culture, true)
    {
    }

    public CultureInfo(int culture, bool useUserOverride) : this(NameOf(culture), useUserOverride)
    {
    }

    private CultureInfo()
    {
        Name = "";
        IsReadOnly = true;
        _numberFormat = NumberFormatInfo.InvariantInfo;
    }

    public static CultureInfo InvariantCulture => field ??= new CultureInfo();

    public static CultureInfo InstalledUICulture => InvariantCulture;

    public virtual string Name { get; }

    public string IetfLanguageTag => Name;

    public bool IsReadOnly { get; private set; }

    public bool UseUserOverride { get; }

    public virtual bool IsNeutralCulture =>
        Name.Length > 0 && !Array.Exists(Name.Split('-')[1..], tag => tag.Length < 4);

    public CultureTypes CultureTypes => IsNeutralCulture ? CultureTypes.NeutralCultures : CultureTypes.SpecificCultures;

    public virtual CultureInfo Parent => Name switch
    {
        "zh-CN" or "zh-SG" => new CultureInfo("zh-Hans"),
        "zh-TW" or "zh-HK" or "zh-MO" => new CultureInfo("zh-Hant"),
        _ => Name.Contains('-') ? new CultureInfo(Name.Remove(Name.LastIndexOf('-'))) : InvariantCulture,
    };

    public virtual int LCID =>
        CultureData.Find(Name) == null ? CustomLcid : IsNeutralCulture ? Data.Lcid & LanguageOfLcid : Data.Lcid;

    public virtual int KeyboardLayoutId => Data.Lcid;

    public virtual string TwoLetterISOLanguageName => Name.Length == 0 ? "iv" : Name.Split('-')[0];

    public virtual string ThreeLetterISOLanguageName => Data.LanguageCode;

    public virtual string ThreeLetterWindowsLanguageName => Data.WindowsCode;

    public virtual string EnglishName => Describe(CultureData.Line.EnglishNames);

    public virtual string NativeName => Describe(CultureData.Line.NativeNames);

    public virtual string DisplayName =>
        CurrentUICulture.TwoLetterISOLanguageName == TwoLetterISOLanguageName ? NativeName : EnglishName;

    public virtual Calendar Calendar => DateTimeFormat.Calendar;

    public virtual Calendar[] OptionalCalendars => [new GregorianCalendar()];

    public virtual CompareInfo CompareInfo =>
        _compareInfo ??= Name == "" ? CompareInfo.Invariant : new CompareInfo(Name);

    public virtual TextInfo TextInfo => _textInfo ??= new TextInfo(Name, IsReadOnly);

    public virtual NumberFormatInfo NumberFormat
    {
        get => _numberFormat ?? CreateNumberFormat();
        set => _numberFormat = Setting(value, IsReadOnly);
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => _dateTimeFormat ??= new DateTimeFormatInfo(Data, IsReadOnly);
        set => _dateTimeFormat = Setting(value, IsReadOnly);
    }

    internal CultureData Data => field ??= CultureData.Find(Name) ?? throw NotBuiltIn(Name);

    public static CultureInfo GetCultureInfo(int culture) => GetCultureInfo(NameOf(culture));

    public static CultureInfo GetCultureInfo(string name)
    {
        name = Canonical(name);
        lock (Shared)
            return Shared.TryGetValue(name, out CultureInfo known) ? known : Shared[name] = ReadOnly(new(name, false));
    }

    public static CultureInfo GetCultureInfo(string name, bool predefinedOnly) =>
        predefinedOnly && CultureData.Find(Canonical(name)) == null ? throw NotBuiltIn(name) : GetCultureInfo(name);

    /// <summary>The formats of one culture, with the order and casing of another.</summary>
    public static CultureInfo GetCultureInfo(string name, string altName)
    {
        Require.NotNull(altName, nameof(altName));
        CultureInfo culture = GetCultureInfo(name).Copy(isReadOnly: true), texts = GetCultureInfo(altName);
        (culture._textInfo, culture._compareInfo) = (texts.TextInfo, texts.CompareInfo);
        return culture;
    }

    public static CultureInfo GetCultureInfoByIetfLanguageTag(string name) => GetCultureInfo(name);

    public static CultureInfo CreateSpecificCulture(string name) =>
        new(CultureData.Find(Canonical(name))?.Name ?? name);

    public static CultureInfo[] GetCultures(CultureTypes types)
    {
        IEnumerable<string> names = (types & CultureTypes.SpecificCultures) != 0 ? CultureData.Names : [];
        if ((types & CultureTypes.NeutralCultures) != 0)
            names = names.Union(CultureData.Names.Select(name => name.Split('-')[0])).Append("");
        return [.. names.Order(StringComparer.Ordinal).Select(name => new CultureInfo(name))];
    }

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        Require.NotNull(ci, nameof(ci));
        return ci.IsReadOnly ? ci : ci.Copy(isReadOnly: true);
    }

    public virtual object? GetFormat(Type? formatType) =>
        formatType == typeof(DateTimeFormatInfo)
            ? DateTimeFormat
            : formatType == typeof(NumberFormatInfo) ? NumberFormat : null;

    public virtual object Clone() => Copy(isReadOnly: false);

    public void ClearCachedData()
    {
        TimeZoneInfo.ClearCachedData();
        lock (Shared)
            Shared.Clear();
    }

    /// <summary>A terminal shows every script, so no culture needs another in its place.</summary>
    public CultureInfo GetConsoleFallbackUICulture() => ReadOnly(CreateSpecificCulture(Name));

    public override bool Equals([NotNullWhen(true)] object? value) => value is CultureInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => Name;

    /// <summary>Checks a value that is about to be set on a part of a culture.</summary>
    internal static T Setting<T>(T value, bool isReadOnly)
    {
        Require.NotNull(value, nameof(value));
        return isReadOnly ? throw new InvalidOperationException("The instance is read-only.") : value;
    }

    private static Dictionary<string, CultureInfo> Shared =>
        field ?? Interlocked.CompareExchange(ref field, [], null) ?? field;

    private static Exception NotBuiltIn(string name) =>
        new CultureNotFoundException(nameof(name), name, "The culture '" + name + "' is not built in.");

    private static string NameOf(int culture) =>
        Require.NotNegative(culture, nameof(culture)) > 0
            && Array.Find(GetCultures(CultureTypes.AllCultures), known => known.LCID == culture) is CultureInfo found
            ? found.Name
            : throw new CultureNotFoundException(nameof(culture), culture, "No built-in culture has that identifier.");

    private static string Canonical(string name)
    {
        Require.NotNull(name, nameof(name));
        string[] tags = name.ToLowerInvariant().Split('-', '_');
        bool isWellFormed =
            Array.TrueForAll(tags, tag => tag.Length is >= 2 and <= 8 && tag.All(char.IsAsciiLetterOrDigit));
        if (!isWellFormed && name.Length > 0)
            throw new CultureNotFoundException(nameof(name), name, "'" + name + "' is not the name of a culture.");

        // Regions are written in capitals, and scripts with one.
        for (int i = 1; i < tags.Length; i++)
            tags[i] = tags[i].Length == 4
                ? char.ToUpperInvariant(tags[i][0]) + tags[i][1..]
                : tags[i].ToUpperInvariant();
        return string.Join('-', tags);
    }

    private NumberFormatInfo CreateNumberFormat()
    {
        NumberFormatInfo info = Data.CreateNumberFormat(hasCurrency: !IsNeutralCulture);
        return _numberFormat = IsReadOnly ? NumberFormatInfo.ReadOnly(info) : info;
    }

    private string Describe(CultureData.Line line) =>
        IsNeutralCulture ? Data[line][0] : $"{Data[line][0]} ({Data[line][1]})";

    private CultureInfo Copy(bool isReadOnly)
    {
        var copy = (CultureInfo)MemberwiseClone();
        copy.IsReadOnly = isReadOnly;
        copy._numberFormat = _numberFormat?.Copy(isReadOnly);
        copy._dateTimeFormat = _dateTimeFormat?.Copy(isReadOnly);
        copy._textInfo = _textInfo?.Copy(isReadOnly);
        return copy;
    }
}
