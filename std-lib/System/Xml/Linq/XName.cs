namespace System.Xml.Linq;

/// <summary>The name of an element or an attribute. There is one object for each name.</summary>
public sealed class XName
{
    internal XName(XNamespace space, string localName)
    {
        ArgumentException.ThrowIfNullOrEmpty(localName, nameof(localName));
        if (!Search.TrueForAll(localName.Text, IsNameCharacter)
            || !(char.IsLetter(localName[0]) || localName[0] == '_'))
            throw new XmlException("'" + localName + "' is not a valid name.");

        Namespace = space;
        LocalName = localName;
    }

    public XNamespace Namespace { get; }

    public string LocalName { get; }

    public string NamespaceName => Namespace.NamespaceName;

    public static XName Get(string localName, string namespaceName) => XNamespace.Get(namespaceName) + localName;

    public static XName Get(string expandedName)
    {
        Require.NotNull(expandedName, nameof(expandedName));
        int close = expandedName.StartsWith('{') ? expandedName.LastIndexOf('}') : -1;
        return Get(expandedName.Substring(close + 1), close < 0 ? "" : expandedName.Substring(1, close - 1));
    }

    [return: NotNullIfNotNull(nameof(expandedName))]
    public static implicit operator XName?(string? expandedName) => expandedName == null ? null : Get(expandedName);

    public static bool operator ==(XName? left, XName? right) => ReferenceEquals(left, right);

    public static bool operator !=(XName? left, XName? right) => !ReferenceEquals(left, right);

    public override bool Equals([NotNullWhen(true)] object? obj) => ReferenceEquals(this, obj);

    public override int GetHashCode() => LocalName.GetHashCode();

    public override string ToString() => NamespaceName == "" ? LocalName : "{" + NamespaceName + "}" + LocalName;

    internal static bool IsNameCharacter(char c) => char.IsLetterOrDigit(c) || c is '_' or '-' or '.' or '\u00B7';
}
