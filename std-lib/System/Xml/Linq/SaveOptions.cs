namespace System.Xml.Linq;

/// <summary>How XML is laid out.</summary>
[Flags]
public enum SaveOptions
{
    None = 0,
    DisableFormatting = 1,
}
