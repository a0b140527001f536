namespace System.Xml.Linq;

/// <summary>An attribute of an element.</summary>
public class XAttribute : XObject
{
    public XAttribute(XName name, object value)
    {
        Require.NotNull(name, nameof(name));
        Name = name;
        SetValue(value);
    }

    public XAttribute(XAttribute other) : this(other.Name, other.Value)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.Attribute;

    public XName Name { get; }

    public string Value
    {
        get;
        set => Change(XObjectChangeEventArgs.Value, ref field, value);
    }

    public bool IsNamespaceDeclaration => DeclaredPrefix != null;

    internal string DeclaredPrefix =>
        Name.Namespace == XNamespace.Xmlns
            ? Name.LocalName
            : Name is { LocalName: "xmlns", NamespaceName: "" } ? "" : null;

    public static IEnumerable<XAttribute> EmptySequence => [];

    public XAttribute? NextAttribute => Neighbour(1);

    public XAttribute? PreviousAttribute => Neighbour(-1);

    public void SetValue(object value) => Value = XValues.ToText(value);

    public void Remove()
    {
        var owner = (XElement)Owner;
        owner.Announce(this, XObjectChangeEventArgs.Remove, isDone: false);
        owner.AttributeList.Remove(this);
        Container = null;
        owner.Announce(this, XObjectChangeEventArgs.Remove, isDone: true);
    }

    public override string ToString() => XWriter.Write(this);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator string?(XAttribute? attribute) => attribute?.Value;

    public static explicit operator bool(XAttribute attribute) => XValues.Parse<bool>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator bool?(XAttribute? attribute) =>
        attribute == null ? default(bool?) : (bool)attribute;

    public static explicit operator int(XAttribute attribute) => XValues.Parse<int>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator int?(XAttribute? attribute) => attribute == null ? default(int?) : (int)attribute;

    public static explicit operator uint(XAttribute attribute) => XValues.Parse<uint>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator uint?(XAttribute? attribute) =>
        attribute == null ? default(uint?) : (uint)attribute;

    public static explicit operator long(XAttribute attribute) => XValues.Parse<long>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator long?(XAttribute? attribute) =>
        attribute == null ? default(long?) : (long)attribute;

    public static explicit operator ulong(XAttribute attribute) => XValues.Parse<ulong>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator ulong?(XAttribute? attribute) =>
        attribute == null ? default(ulong?) : (ulong)attribute;

    public static explicit operator float(XAttribute attribute) => XValues.Parse<float>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator float?(XAttribute? attribute) =>
        attribute == null ? default(float?) : (float)attribute;

    public static explicit operator double(XAttribute attribute) => XValues.Parse<double>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator double?(XAttribute? attribute) =>
        attribute == null ? default(double?) : (double)attribute;

    public static explicit operator decimal(XAttribute attribute) => XValues.Parse<decimal>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator decimal?(XAttribute? attribute) =>
        attribute == null ? default(decimal?) : (decimal)attribute;

    public static explicit operator DateTime(XAttribute attribute) => XValues.Parse<DateTime>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator DateTime?(XAttribute? attribute) =>
        attribute == null ? default(DateTime?) : (DateTime)attribute;

    public static explicit operator DateTimeOffset(XAttribute attribute) =>
        XValues.Parse<DateTimeOffset>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator DateTimeOffset?(XAttribute? attribute) =>
        attribute == null ? default(DateTimeOffset?) : (DateTimeOffset)attribute;

    public static explicit operator Guid(XAttribute attribute) => XValues.Parse<Guid>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator Guid?(XAttribute? attribute) =>
        attribute == null ? default(Guid?) : (Guid)attribute;

    public static explicit operator TimeSpan(XAttribute attribute) => XValues.Parse<TimeSpan>(attribute?.Value);

    [return: NotNullIfNotNull(nameof(attribute))]
    public static explicit operator TimeSpan?(XAttribute? attribute) =>
        attribute == null ? default(TimeSpan?) : (TimeSpan)attribute;

    private XAttribute Neighbour(int step) =>
        System.Linq.Enumerable.ElementAtOrDefault(
            Parent?.AttributeList ?? [], Parent?.AttributeList.IndexOf(this) + step ?? 0);
}
