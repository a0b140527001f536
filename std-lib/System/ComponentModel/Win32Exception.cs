namespace System.ComponentModel;

/// <summary>A call to the operating system failed.</summary>
public class Win32Exception : ExternalException
{
    public Win32Exception(int error, string? message) : base(message)
    {
        NativeErrorCode = error;
    }

    public Win32Exception() : this(Marshal.GetLastPInvokeError())
    {
    }

    public Win32Exception(int error) : this(error, IO.FileCalls.Describe(error))
    {
    }

    public Win32Exception(string? message) : this(Marshal.GetLastPInvokeError(), message)
    {
    }

    public int NativeErrorCode { get; }
}
