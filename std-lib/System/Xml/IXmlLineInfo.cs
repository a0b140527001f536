namespace System.Xml;

/// <summary>Something that may know where in a text it came from.</summary>
public interface IXmlLineInfo
{
    int LineNumber { get; }

    int LinePosition { get; }

    bool HasLineInfo();
}
