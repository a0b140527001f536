namespace System;

/// <summary>Wraps the exception that a static constructor threw.</summary>
public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string? fullTypeName, Exception? innerException)
        : base("The static constructor of '" + fullTypeName + "' failed.", innerException)
    {
        TypeName = fullTypeName ?? "";
    }

    public string TypeName { get; }
}
