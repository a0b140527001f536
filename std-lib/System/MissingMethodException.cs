namespace System;

/// <summary>A method that was referred to does not exist.</summary>
public class MissingMethodException : MissingMemberException
{
    public MissingMethodException() : base("The method does not exist.")
    {
    }

    public MissingMethodException(string? message) : base(message)
    {
    }

    public MissingMethodException(string? message, Exception? inner) : base(message, inner)
    {
    }

    public MissingMethodException(string? className, string? methodName)
        : base("The method '" + className + "." + methodName + "' does not exist.")
    {
    }
}
