namespace System.Runtime.Serialization;

/// <summary>An object could not be saved or restored.</summary>
public class SerializationException : SystemException
{
    public SerializationException() : base("Serialization failed.")
    {
    }

    public SerializationException(string? message) : base(message)
    {
    }

    public SerializationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
