using System.Runtime.Serialization;

namespace System;

/// <summary>A call is not valid in the object's present state.</summary>
public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : base("The object's state does not allow this operation.")
    {
    }

    protected InvalidOperationException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
    }

    public InvalidOperationException(string? message) : base(message)
    {
    }

    public InvalidOperationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
