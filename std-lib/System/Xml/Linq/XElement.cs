using System.Linq;

namespace System.Xml.Linq;

/// <summary>An element.</summary>
public partial class XElement : XContainer
{
    internal readonly List<XAttribute> AttributeList = new();

    public XElement(XName name)
    {
        Require.NotNull(name, nameof(name));
        Name = name;
    }

    public XElement(XName name, object? content) : this(name)
    {
        Add(content);
    }

    public XElement(XName name, params object?[] content) : this(name, (object)content)
    {
    }

    public XElement(XElement other) : this(other.Name, other.Attributes(), other.Nodes())
    {
    }

    public XElement(XStreamingElement other)
        : this((other ?? throw new ArgumentNullException(nameof(other))).Name, other.Content)
    {
    }

    public override XmlNodeType NodeType => XmlNodeType.Element;

    public XName Name
    {
        get;
        set => Change(XObjectChangeEventArgs.Name, ref field, value);
    }

    public bool HasAttributes => AttributeList.Count > 0;

    public bool HasElements => Elements().Any();

    public bool IsEmpty => FirstNode == null;

    public XAttribute? FirstAttribute => AttributeList.FirstOrDefault();

    public string Value
    {
        get =>
            FirstNode is XText { NextNode: null } only
                ? only.Value
                : string.Concat(DescendantNodes().OfType<XText>().Select(text => text.Value));
        set => SetValue(value);
    }

    public static IEnumerable<XElement> EmptySequence => [];

    public XAttribute? LastAttribute => AttributeList.LastOrDefault();

    public XAttribute? Attribute(XName name)
    {
        foreach (XAttribute attribute in AttributeList)
        {
            if (attribute.Name == name)
                return attribute;
        }

        return null;
    }

    public IEnumerable<XAttribute> Attributes() => AttributeList.ToArray();

    public IEnumerable<XAttribute> Attributes(XName? name) => Attributes().Where(attribute => attribute.Name == name);

    public IEnumerable<XElement> AncestorsAndSelf() => Ancestors().Prepend(this);

    public IEnumerable<XElement> AncestorsAndSelf(XName? name) => AncestorsAndSelf().Named(name);

    public IEnumerable<XElement> DescendantsAndSelf() => Descendants().Prepend(this);

    public IEnumerable<XElement> DescendantsAndSelf(XName? name) => DescendantsAndSelf().Named(name);

    public XNamespace GetDefaultNamespace() => GetNamespaceOfPrefix("") ?? XNamespace.None;

    public XNamespace? GetNamespaceOfPrefix(string prefix) =>
        prefix == "xml"
            ? XNamespace.Xml
            : Declarations().FirstOrDefault(attribute => attribute.DeclaredPrefix == prefix)?.Value;

    public string? GetPrefixOfNamespace(XNamespace ns) =>
        ns == XNamespace.Xml
            ? "xml"
            : Declarations()
                .FirstOrDefault(
                    attribute => attribute.DeclaredPrefix != "" && attribute.Value == ns.NamespaceName)?.DeclaredPrefix;

    public void SetValue(object value) => ReplaceNodes(XValues.ToText(value));

    public void SetAttributeValue(XName name, object? value)
    {
        XAttribute attribute = Attribute(name);
        if (value == null)
            attribute?.Remove();
        else if (attribute == null)
            Add(new XAttribute(name, value));
        else
            attribute.SetValue(value);
    }

    public void SetElementValue(XName name, object? value)
    {
        XElement element = Element(name);
        if (value == null)
            element?.Remove();
        else if (element == null)
            Add(new XElement(name, XValues.ToText(value)));
        else
            element.SetValue(value);
    }

    public void RemoveAttributes() => Attributes().Remove();

    public void RemoveAll()
    {
        RemoveAttributes();
        RemoveNodes();
    }

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator string?(XElement? element) => element?.Value;

    public static explicit operator bool(XElement element) => XValues.Parse<bool>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator bool?(XElement? element) => element == null ? default(bool?) : (bool)element;

    public static explicit operator int(XElement element) => XValues.Parse<int>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator int?(XElement? element) => element == null ? default(int?) : (int)element;

    public static explicit operator uint(XElement element) => XValues.Parse<uint>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator uint?(XElement? element) => element == null ? default(uint?) : (uint)element;

    public static explicit operator long(XElement element) => XValues.Parse<long>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator long?(XElement? element) => element == null ? default(long?) : (long)element;

    public static explicit operator ulong(XElement element) => XValues.Parse<ulong>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator ulong?(XElement? element) => element == null ? default(ulong?) : (ulong)element;

    public static explicit operator float(XElement element) => XValues.Parse<float>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator float?(XElement? element) => element == null ? default(float?) : (float)element;

    public static explicit operator double(XElement element) => XValues.Parse<double>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator double?(XElement? element) => element == null ? default(double?) : (double)element;

    public static explicit operator decimal(XElement element) => XValues.Parse<decimal>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator decimal?(XElement? element) =>
        element == null ? default(decimal?) : (decimal)element;

    public static explicit operator DateTime(XElement element) => XValues.Parse<DateTime>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator DateTime?(XElement? element) =>
        element == null ? default(DateTime?) : (DateTime)element;

    public static explicit operator DateTimeOffset(XElement element) => XValues.Parse<DateTimeOffset>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator DateTimeOffset?(XElement? element) =>
        element == null ? default(DateTimeOffset?) : (DateTimeOffset)element;

    public static explicit operator Guid(XElement element) => XValues.Parse<Guid>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator Guid?(XElement? element) => element == null ? default(Guid?) : (Guid)element;

    public static explicit operator TimeSpan(XElement element) => XValues.Parse<TimeSpan>(element?.Value);

    [return: NotNullIfNotNull(nameof(element))]
    public static explicit operator TimeSpan?(XElement? element) =>
        element == null ? default(TimeSpan?) : (TimeSpan)element;

    public IEnumerable<XNode> DescendantNodesAndSelf() => DescendantNodes().Prepend(this);

    public void ReplaceAll(params object?[] content) => ReplaceAll((object)content);

    public void ReplaceAll(object? content)
    {
        List<object> items = Flatten(content);
        RemoveAll();
        Add(items);
    }

    public void ReplaceAttributes(params object?[] content) => ReplaceAttributes((object)content);

    public void ReplaceAttributes(object? content)
    {
        List<object> items = Flatten(content);
        RemoveAttributes();
        Add(items);
    }

    internal override XNode Copy()
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        return new XElement(this);
    }

    private protected override void Admit(XNode node)
    {
        if (node is XDocument or XDocumentType)
            Throw.Argument("An element cannot hold a document or its type.", null);
    }

    internal override void AddAttribute(XAttribute attribute)
    {
        if (Attribute(attribute.Name) != null)
            throw new InvalidOperationException("The element already has the attribute '" + attribute.Name + "'.");

        attribute = attribute.Container == null ? attribute : new XAttribute(attribute);
        Announce(attribute, XObjectChangeEventArgs.Add, isDone: false);
        attribute.Container = this;
        AttributeList.Add(attribute);
        Announce(attribute, XObjectChangeEventArgs.Add, isDone: true);
    }

    private IEnumerable<XAttribute> Declarations() =>
        AncestorsAndSelf()
            .SelectMany(element => element.AttributeList)
            .Where(attribute => attribute.IsNamespaceDeclaration);
}
