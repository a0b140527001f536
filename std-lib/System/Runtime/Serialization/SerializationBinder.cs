namespace System.Runtime.Serialization;

/// <summary>Lets a program choose the types that a serialiser creates, and the names that it writes for them.</summary>
public abstract class SerializationBinder
{
    public abstract Type? BindToType(string assemblyName, string typeName);

    public virtual void BindToName(Type serializedType, out string? assemblyName, out string? typeName) =>
        assemblyName = typeName = null;
}
