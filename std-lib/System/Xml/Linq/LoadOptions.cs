namespace System.Xml.Linq;

/// <summary>What to keep when reading XML.</summary>
[Flags]
public enum LoadOptions
{
    None = 0,
    PreserveWhitespace = 1,
    SetBaseUri = 2,
    SetLineInfo = 4,
}
