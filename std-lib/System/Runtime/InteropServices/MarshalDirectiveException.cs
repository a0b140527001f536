namespace System.Runtime.InteropServices;

/// <summary>A signature cannot be passed to native code.</summary>
public class MarshalDirectiveException : SystemException
{
    public MarshalDirectiveException() : base("The signature cannot be marshalled.")
    {
    }

    public MarshalDirectiveException(string? message) : base(message)
    {
    }

    public MarshalDirectiveException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
