namespace System.Text.Json.Serialization;

/// <summary>Lists a derived type that keeps its own members in JSON.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface, AllowMultiple = true, Inherited = false)]
public class JsonDerivedTypeAttribute : JsonAttribute
{
    public JsonDerivedTypeAttribute(Type derivedType)
    {
        DerivedType = derivedType;
    }

    public JsonDerivedTypeAttribute(Type derivedType, string typeDiscriminator) : this(derivedType)
    {
        TypeDiscriminator = typeDiscriminator;
    }

    public JsonDerivedTypeAttribute(Type derivedType, int typeDiscriminator) : this(derivedType)
    {
        TypeDiscriminator = typeDiscriminator;
    }

    public Type DerivedType { get; }

    public object? TypeDiscriminator { get; }
}
