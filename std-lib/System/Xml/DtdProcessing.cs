namespace System.Xml;

/// <summary>What a reader does with a document type declaration.</summary>
public enum DtdProcessing
{
    Prohibit,
    Ignore,
    Parse,
}
