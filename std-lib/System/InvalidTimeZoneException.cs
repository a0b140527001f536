namespace System;

/// <summary>The data of a time zone is not valid.</summary>
public class InvalidTimeZoneException : Exception
{
    public InvalidTimeZoneException() : base("The data of the time zone is not valid.")
    {
    }

    public InvalidTimeZoneException(string? message) : base(message)
    {
    }

    public InvalidTimeZoneException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
