namespace System.Globalization;

/// <summary>How text is read as a length of time.</summary>
[Flags]
public enum TimeSpanStyles
{
    None = 0,
    AssumeNegative = 0x1,
}
