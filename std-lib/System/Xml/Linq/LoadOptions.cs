namespace System.Xml.Linq;

/// <summary>What reading keeps.</summary>
[Flags]
public enum LoadOptions
{
    None = 0,
    PreserveWhitespace = 1,
}
