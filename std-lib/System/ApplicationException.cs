using System.Runtime.Serialization;

namespace System;

/// <summary>A base for the exceptions that an application defines.</summary>
public class ApplicationException : Exception
{
    public ApplicationException() : base("The application failed.")
    {
    }

    protected ApplicationException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
    }

    public ApplicationException(string? message) : base(message)
    {
    }

    public ApplicationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
