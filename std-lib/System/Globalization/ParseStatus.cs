namespace System.Globalization;

/// <summary>How an attempt to read a number ended.</summary>
internal enum ParseStatus
{
    Parsed,
    Malformed,
    Overflow,
}
