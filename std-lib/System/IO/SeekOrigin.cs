namespace System.IO;

/// <summary>The point of a stream from which an offset counts.</summary>
public enum SeekOrigin
{
    Begin,
    Current,
    End,
}
