namespace System.Globalization;

/// <summary>The conventions of a language and region. Only the invariant culture is built in.</summary>
public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;

    public CultureInfo(string name)
    {
        Require.NotNull(name, nameof(name));
        if (name.Length > 0)
            throw new CultureNotFoundException(
                nameof(name), "The culture '" + name + "' is not available: only the invariant culture is.");

        NumberFormat = new NumberFormatInfo();
    }

    public static CultureInfo InvariantCulture => s_invariant ??= new CultureInfo("");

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

    public virtual string Name => "";

    public virtual NumberFormatInfo NumberFormat { get; set; }

    public virtual TextInfo TextInfo => new();

    /// <summary>The culture that the program made current, if it has.</summary>
    internal static CultureInfo Chosen { get; private set; }

    public static CultureInfo GetCultureInfo(string name) => new(name);

    public static CultureInfo CreateSpecificCulture(string name) => new(name);

    public virtual object GetFormat(Type formatType) => NumberFormat.GetFormat(formatType);

    public virtual object Clone() => new CultureInfo(Name) { NumberFormat = (NumberFormatInfo)NumberFormat.Clone() };

    public override bool Equals(object value) => value is CultureInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => Name;
}
