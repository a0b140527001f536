namespace System.Xml;

/// <summary>XML is not well formed.</summary>
public class XmlException : SystemException
{
    public XmlException()
    {
    }

    public XmlException(string? message) : base(message)
    {
    }

    public XmlException(string? message, Exception? innerException, int lineNumber, int linePosition)
        : base($"{message} Line {lineNumber}, position {linePosition}.", innerException)
    {
        LineNumber = lineNumber;
        LinePosition = linePosition;
    }

    public XmlException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public int LineNumber { get; }

    public int LinePosition { get; }
}
