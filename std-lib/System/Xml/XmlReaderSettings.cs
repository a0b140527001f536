namespace System.Xml;

/// <summary>What a reader passes over.</summary>
public sealed class XmlReaderSettings
{
    public bool IgnoreComments { get; set; }

    public bool IgnoreWhitespace { get; set; }

    public bool IgnoreProcessingInstructions { get; set; }

    public DtdProcessing DtdProcessing { get; set; }
}
