namespace System;

/// <summary>An argument is null where a value is required.</summary>
public class ArgumentNullException : ArgumentException
{
    private const string Text = "The value must not be null.";

    public ArgumentNullException() : base(Text)
    {
    }

    public ArgumentNullException(string? paramName) : base(Text, paramName)
    {
    }

    public ArgumentNullException(string? paramName, string? message) : base(message ?? Text, paramName)
    {
    }

    public ArgumentNullException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public static void ThrowIfNull(
        [NotNull] object? argument, [CallerArgumentExpression("argument")] string? paramName = null) =>
        Require.NotNull(argument, paramName);

    public static unsafe void ThrowIfNull(
        [NotNull] void* argument, [CallerArgumentExpression(nameof(argument))] string? paramName = null)
    {
        if (argument == null)
            Throw.ArgumentNull(paramName);
    }
}
