namespace System.Xml.Linq;

/// <summary>How to write XML.</summary>
[Flags]
public enum SaveOptions
{
    None = 0,
    DisableFormatting = 1,
    OmitDuplicateNamespaces = 2,
}
