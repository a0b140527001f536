namespace System.Security;

/// <summary>An operation was denied for security.</summary>
public class SecurityException : SystemException
{
    public SecurityException() : base("The operation is denied.")
    {
    }

    public SecurityException(string? message) : base(message)
    {
    }

    public SecurityException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
