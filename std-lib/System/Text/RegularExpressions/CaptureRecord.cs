namespace System.Text.RegularExpressions;

/// <summary>A capture, and the one before it in its group.</summary>
internal struct CaptureRecord
{
    public int Start;
    public int End;
    public int Previous;
}
