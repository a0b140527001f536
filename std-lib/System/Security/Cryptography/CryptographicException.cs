namespace System.Security.Cryptography;

/// <summary>A cryptographic operation failed.</summary>
public class CryptographicException : SystemException
{
    public CryptographicException() : base("A cryptographic operation failed.")
    {
    }

    public CryptographicException(string? message) : base(message)
    {
    }

    public CryptographicException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
