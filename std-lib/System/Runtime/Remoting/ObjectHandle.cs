namespace System.Runtime.Remoting;

/// <summary>Wraps an object that was made from its type's name.</summary>
public class ObjectHandle(object? o) : MarshalByRefObject
{
    public object? Unwrap() => o;
}
