namespace System.Security;

/// <summary>A method is not type-safe.</summary>
public class VerificationException : SystemException
{
    public VerificationException() : base("The method is not type-safe.")
    {
    }

    public VerificationException(string? message) : base(message)
    {
    }

    public VerificationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
