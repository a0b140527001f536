namespace System;

/// <summary>A method has invalid IL or metadata.</summary>
public sealed class InvalidProgramException : SystemException
{
    public InvalidProgramException() : base("The program is not valid.")
    {
    }

    public InvalidProgramException(string? message) : base(message)
    {
    }

    public InvalidProgramException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
