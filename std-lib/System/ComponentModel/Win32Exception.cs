namespace System.ComponentModel;

/// <summary>A call to the operating system failed.</summary>
public class Win32Exception : ExternalException
{
    public Win32Exception(int error, string message) : base(message)
    {
        NativeErrorCode = error;
    }

    public int NativeErrorCode { get; }
}
