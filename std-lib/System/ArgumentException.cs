using System.Runtime.Serialization;

namespace System;

/// <summary>An argument is not valid.</summary>
public class ArgumentException : SystemException
{
    private readonly string _paramName;

    public ArgumentException() : base("An argument is not valid.")
    {
    }

    protected ArgumentException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
    }

    public ArgumentException(string? message) : base(message)
    {
    }

    public ArgumentException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public ArgumentException(string? message, string? paramName) : this(message, paramName, null)
    {
    }

    public ArgumentException(string? message, string? paramName, Exception? innerException)
        : base(message, innerException)
    {
        _paramName = paramName;
    }

    public virtual string? ParamName => _paramName;

    public override string Message =>
        string.IsNullOrEmpty(_paramName) ? base.Message : base.Message + " (Parameter '" + _paramName + "')";

    public static void ThrowIfNullOrEmpty(
        [NotNull] string? argument, [CallerArgumentExpression("argument")] string? paramName = null)
    {
        if (Require.Text(argument, paramName).IsEmpty)
            Throw.Argument("The string is empty.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(
        [NotNull] string? argument, [CallerArgumentExpression("argument")] string? paramName = null)
    {
        if (Require.Text(argument, paramName).IsWhiteSpace())
            Throw.Argument("The string is empty or all white space.", paramName);
    }
}
