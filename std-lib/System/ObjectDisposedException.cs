namespace System;

/// <summary>An object was used after it was disposed.</summary>
public class ObjectDisposedException : InvalidOperationException
{
    private readonly string _objectName;

    public ObjectDisposedException(string? objectName) : this(objectName, "The object has been disposed.")
    {
    }

    public ObjectDisposedException(string? objectName, string? message) : base(message)
    {
        _objectName = objectName;
    }

    public ObjectDisposedException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public string ObjectName => _objectName ?? "";

    public override string Message =>
        ObjectName.Length == 0 ? base.Message : base.Message + "\nObject name: '" + _objectName + "'.";

    public static void ThrowIf([DoesNotReturnIf(true)] bool condition, object instance)
    {
        if (condition)
            ThrowIf(true, instance?.GetType());
    }

    public static void ThrowIf([DoesNotReturnIf(true)] bool condition, Type type)
    {
        if (condition)
            throw new ObjectDisposedException(type?.FullName);
    }
}
