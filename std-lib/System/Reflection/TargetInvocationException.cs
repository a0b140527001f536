namespace System.Reflection;

/// <summary>Carries an exception out of a member that was called through reflection.</summary>
public sealed class TargetInvocationException : ApplicationException
{
    public TargetInvocationException(Exception? inner) : this("The member that was invoked threw an exception.", inner)
    {
    }

    public TargetInvocationException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
