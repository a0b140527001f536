namespace System.Runtime.InteropServices;

/// <summary>A COM method returned an HRESULT that no other exception stands for.</summary>
public class COMException : ExternalException
{
    public COMException() : base("A call of a COM method failed.")
    {
    }

    public COMException(string? message) : base(message)
    {
    }

    public COMException(string? message, Exception? inner) : base(message, inner)
    {
    }

    public COMException(string? message, int errorCode) : base(message, errorCode)
    {
    }
}
