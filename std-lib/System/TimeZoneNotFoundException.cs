namespace System;

/// <summary>No time zone has the name that was asked for.</summary>
public class TimeZoneNotFoundException : Exception
{
    public TimeZoneNotFoundException() : base("The time zone does not exist.")
    {
    }

    public TimeZoneNotFoundException(string? message) : base(message)
    {
    }

    public TimeZoneNotFoundException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
