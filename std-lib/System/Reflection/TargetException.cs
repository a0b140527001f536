namespace System.Reflection;

/// <summary>A member is used on no object, or on one of the wrong type.</summary>
public class TargetException : ApplicationException
{
    public TargetException() : base("The target does not suit the member.")
    {
    }

    public TargetException(string? message) : base(message)
    {
    }

    public TargetException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
