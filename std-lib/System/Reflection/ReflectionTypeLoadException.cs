namespace System.Reflection;

/// <summary>Some types of a module cannot be loaded. Those that can are in <see cref="Types"/>, among nulls.</summary>
public sealed class ReflectionTypeLoadException : SystemException
{
    public ReflectionTypeLoadException(Type?[]? classes, Exception?[]? exceptions)
        : this(classes, exceptions, "Some types cannot be loaded.")
    {
    }

    public ReflectionTypeLoadException(Type?[]? classes, Exception?[]? exceptions, string? message) : base(message)
    {
        Types = classes ?? Type.EmptyTypes;
        LoaderExceptions = exceptions ?? Array.Empty<Exception>();
    }

    public Type?[] Types { get; }

    public Exception?[] LoaderExceptions { get; }

    public override string Message =>
        base.Message + string.Concat(Array.ConvertAll(LoaderExceptions, failure => "\n" + failure?.Message));
}
