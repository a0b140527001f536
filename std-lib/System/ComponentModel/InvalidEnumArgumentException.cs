namespace System.ComponentModel;

/// <summary>An argument is not a member of its enum.</summary>
public class InvalidEnumArgumentException : ArgumentException
{
    public InvalidEnumArgumentException() : base("The value is not a member of its enum.")
    {
    }

    public InvalidEnumArgumentException(string? message) : base(message)
    {
    }

    public InvalidEnumArgumentException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public InvalidEnumArgumentException(string? argumentName, int invalidValue, Type enumClass)
        : base($"{invalidValue} is not a member of '{enumClass.Name}'.", argumentName)
    {
    }
}
