namespace System.Reflection;

/// <summary>A member is invoked with the wrong number of arguments.</summary>
public sealed class TargetParameterCountException : ApplicationException
{
    public TargetParameterCountException() : base("The number of arguments is not the number of parameters.")
    {
    }

    public TargetParameterCountException(string? message) : base(message)
    {
    }

    public TargetParameterCountException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
