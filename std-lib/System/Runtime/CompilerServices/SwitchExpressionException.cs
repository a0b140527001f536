namespace System.Runtime.CompilerServices;

/// <summary>No arm of a switch expression matched.</summary>
public sealed class SwitchExpressionException : InvalidOperationException
{
    public SwitchExpressionException() : base("No arm of the switch expression matches.")
    {
    }

    public SwitchExpressionException(string? message) : base(message)
    {
    }

    public SwitchExpressionException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public SwitchExpressionException(object? unmatchedValue)
        : base("No arm of the switch expression matches '" + unmatchedValue + "'.")
    {
        UnmatchedValue = unmatchedValue;
    }

    public object? UnmatchedValue { get; }
}
