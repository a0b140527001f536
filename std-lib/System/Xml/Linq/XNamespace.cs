namespace System.Xml.Linq;

/// <summary>A namespace. There is one object for each name.</summary>
public sealed class XNamespace
{
    private static readonly Dictionary<string, XNamespace> s_all = new();
    private readonly Dictionary<string, XName> _names = new();

    private XNamespace(string name)
    {
        NamespaceName = name;
    }

    public static XNamespace None => Get("");

    public static XNamespace Xml => Get("http://www.w3.org/XML/1998/namespace");

    public static XNamespace Xmlns => Get("http://www.w3.org/2000/xmlns/");

    public string NamespaceName { get; }

    public static XNamespace Get(string namespaceName)
    {
        lock (s_all)
            return s_all.FindOrAdd(namespaceName, out _) ??= new XNamespace(namespaceName);
    }

    public XName GetName(string localName)
    {
        lock (_names)
            return _names.FindOrAdd(localName, out _) ??= new XName(this, localName);
    }

    [return: NotNullIfNotNull(nameof(namespaceName))]
    public static implicit operator XNamespace?(string? namespaceName) =>
        namespaceName == null ? null : Get(namespaceName);

    public static XName operator +(XNamespace ns, string localName) => ns.GetName(localName);

    public static bool operator ==(XNamespace? left, XNamespace? right) => ReferenceEquals(left, right);

    public static bool operator !=(XNamespace? left, XNamespace? right) => !ReferenceEquals(left, right);

    public override bool Equals([NotNullWhen(true)] object? obj) => ReferenceEquals(this, obj);

    public override int GetHashCode() => NamespaceName.GetHashCode();

    public override string ToString() => NamespaceName;
}
