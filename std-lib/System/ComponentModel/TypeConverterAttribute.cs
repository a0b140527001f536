namespace System.ComponentModel;

/// <summary>Names the converter of a type or a property.</summary>
[AttributeUsage(AttributeTargets.All)]
public sealed class TypeConverterAttribute(string typeName) : Attribute
{
    public TypeConverterAttribute(Type type) : this(type.AssemblyQualifiedName) => Type = type;

    public string ConverterTypeName => typeName;

    internal Type Type
    {
        get => field ?? Type.GetType(typeName);
        private init;
    }
}
