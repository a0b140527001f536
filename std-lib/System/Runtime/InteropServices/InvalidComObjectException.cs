namespace System.Runtime.InteropServices;

/// <summary>A COM object was used after it had been released.</summary>
public class InvalidComObjectException : SystemException
{
    public InvalidComObjectException() : base("The COM object cannot be used.")
    {
    }

    public InvalidComObjectException(string? message) : base(message)
    {
    }

    public InvalidComObjectException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
