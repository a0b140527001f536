namespace System.Text.RegularExpressions;

/// <summary>A pattern is not well formed.</summary>
public sealed class RegexParseException : ArgumentException
{
    internal RegexParseException(RegexParseError error, string pattern, int offset)
        : base("The pattern '" + pattern + "' is not valid at offset " + offset + ": " + error + ".")
    {
        Error = error;
        Offset = offset;
    }

    public RegexParseError Error { get; }

    public int Offset { get; }
}
