namespace System.Reflection;

/// <summary>A type, seen as its definition.</summary>
public abstract class TypeInfo : Type
{
    private protected TypeInfo()
    {
    }

    public IEnumerable<Type> ImplementedInterfaces => GetInterfaces();

    public Type[] GenericTypeParameters => IsGenericTypeDefinition ? GetGenericArguments() : EmptyTypes;

    public Type AsType() => this;

    public bool IsAssignableFrom(TypeInfo typeInfo) => IsAssignableFrom((Type)typeInfo);
}
