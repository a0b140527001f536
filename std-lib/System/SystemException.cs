using System.Runtime.Serialization;

namespace System;

/// <summary>The base of the exceptions that the runtime and the library throw.</summary>
public class SystemException : Exception
{
    public SystemException() : base("The system failed.")
    {
    }

    protected SystemException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
    }

    public SystemException(string? message) : base(message)
    {
    }

    public SystemException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
