namespace System.Runtime.InteropServices;

/// <summary>Code outside the runtime failed.</summary>
public class ExternalException : SystemException
{
    public ExternalException() : base("External code failed.")
    {
    }

    public ExternalException(string? message) : base(message)
    {
    }

    public ExternalException(string? message, Exception? inner) : base(message, inner)
    {
    }

    public ExternalException(string? message, int errorCode) : base(message)
    {
        HResult = errorCode;
    }

    public virtual int ErrorCode => HResult;
}
