namespace System.Globalization;

/// <summary>
/// The conventions of a language and region for numbers and dates. Text sorts and changes case alike in every culture.
/// </summary>
public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;
    private NumberFormatInfo _numberFormat;
    private DateTimeFormatInfo _dateTimeFormat;

    public CultureInfo(string name)
    {
        Require.NotNull(name, nameof(name));
        string[] tags = name.ToLowerInvariant().Split('-');
        bool isWellFormed = tags[0].Length is 2 or 3
            && Array.TrueForAll(
                tags, tag => tag.Length is >= 2 and <= 8 && Search.TrueForAll(tag.Text, char.IsAsciiLetterOrDigit));
        if (!isWellFormed && name.Length > 0)
            throw new CultureNotFoundException(nameof(name), "'" + name + "' is not the name of a culture.");

        // Regions are written in capitals, and scripts with one.
        for (int i = 1; i < tags.Length; i++)
            tags[i] = tags[i].Length == 2 ? tags[i].ToUpperInvariant() : TextInfo.ToTitleCase(tags[i]);

        Name = string.Join('-', tags);
    }

    public CultureInfo(string name, bool useUserOverride) : this(name)
    {
    }

    private CultureInfo()
    {
        Name = "";
        _numberFormat = NumberFormatInfo.InvariantInfo;
    }

    public static CultureInfo InvariantCulture => s_invariant ??= new CultureInfo();

    public static CultureInfo CurrentCulture
    {
        get => Chosen ?? InvariantCulture;
        set
        {
            Require.NotNull(value, nameof(value));
            Chosen = value;
        }
    }

    public static CultureInfo CurrentUICulture => InvariantCulture;

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get => Chosen;
        set => Chosen = value;
    }

    public virtual string Name { get; }

    public virtual string TwoLetterISOLanguageName => Name.Length == 0 ? "iv" : Name.Split('-')[0];

    public virtual CompareInfo CompareInfo => new();

    public virtual bool IsNeutralCulture => Name.Length > 0 && !Name.Contains('-');

    public virtual CultureInfo Parent =>
        Name.Contains('-') ? new CultureInfo(Name.Remove(Name.LastIndexOf('-'))) : InvariantCulture;

    public virtual TextInfo TextInfo => new();

    public virtual NumberFormatInfo NumberFormat
    {
        get => _numberFormat ??= Data.CreateNumberFormat(hasCurrency: !IsNeutralCulture);
        set
        {
            Require.NotNull(value, nameof(value));
            _numberFormat = value;
        }
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => _dateTimeFormat ??= new DateTimeFormatInfo(Data);
        set
        {
            Require.NotNull(value, nameof(value));
            _dateTimeFormat = value;
        }
    }

    /// <summary>The culture that the program made current, for all its threads, if it has.</summary>
    internal static CultureInfo Chosen { get; private set; }

    private CultureData Data =>
        CultureData.Find(Name)
            ?? throw new CultureNotFoundException("name", "The culture '" + Name + "' is not built in.");

    public static CultureInfo GetCultureInfo(string name) => new(name);

    public static CultureInfo CreateSpecificCulture(string name) => new(name);

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat : NumberFormat.GetFormat(formatType);

    public virtual object Clone() => new CultureInfo(Name)
    {
        NumberFormat = (NumberFormatInfo)NumberFormat.Clone(),
        DateTimeFormat = (DateTimeFormatInfo)DateTimeFormat.Clone()
    };

    public override bool Equals(object value) => value is CultureInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => Name;
}
