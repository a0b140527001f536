namespace System.ComponentModel;

/// <summary>An object that describes its own properties.</summary>
public interface ICustomTypeDescriptor
{
    string? GetClassName();

    string? GetComponentName();

    object? GetEditor(Type editorBaseType);

    PropertyDescriptor? GetDefaultProperty();

    PropertyDescriptorCollection GetProperties();

    PropertyDescriptorCollection GetProperties(Attribute[]? attributes);

    object? GetPropertyOwner(PropertyDescriptor? pd);
}
