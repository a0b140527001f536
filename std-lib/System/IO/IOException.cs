namespace System.IO;

/// <summary>Input or output failed.</summary>
public class IOException : SystemException
{
    public IOException() : base("Input or output failed.")
    {
    }

    public IOException(string? message) : base(message)
    {
    }

    public IOException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public IOException(string? message, int hresult) : base(message)
    {
        HResult = hresult;
    }
}
