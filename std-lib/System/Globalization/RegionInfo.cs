namespace System.Globalization;

/// <summary>The country or region of a built-in culture.</summary>
public class RegionInfo
{
    private readonly CultureData _data;

    public RegionInfo(int culture) : this(new CultureInfo(culture).Name)
    {
    }

    public RegionInfo(string name)
    {
        Require.NotNull(name, nameof(name));
        string culture = Array.Find(
            CultureData.Names,
            known => known.Equals(name, StringComparison.OrdinalIgnoreCase)
                || RegionOf(known).Equals(name, StringComparison.OrdinalIgnoreCase));
        _data = CultureData.Find(
            culture ?? throw new ArgumentException("The region '" + name + "' is not built in.", nameof(name)));
    }

    private RegionInfo(CultureData data) => _data = data;

    public static RegionInfo CurrentRegion => new(CultureInfo.CurrentCulture.Data);

    public virtual string Name => _data.Name == "" ? "IV" : RegionOf(_data.Name);

    public virtual string EnglishName => _data[CultureData.Line.EnglishNames][1];

    public virtual string NativeName => _data[CultureData.Line.NativeNames][1];

    public virtual string DisplayName => NativeName;

    public virtual string TwoLetterISORegionName => Name;

    public virtual string ThreeLetterISORegionName => _data.RegionCode;

    public virtual string ThreeLetterWindowsRegionName => _data.RegionCode;

    public virtual string ISOCurrencySymbol => _data.CurrencyCode;

    public virtual string CurrencySymbol => _data.CreateNumberFormat(hasCurrency: true).CurrencySymbol;

    public virtual bool IsMetric => Name != "US";

    public override bool Equals([NotNullWhen(true)] object? value) => value is RegionInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => Name;

    private static string RegionOf(string culture) => culture.Split('-')[^1];
}
