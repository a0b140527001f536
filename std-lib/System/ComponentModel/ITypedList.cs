namespace System.ComponentModel;

/// <summary>A list that describes the properties of its items.</summary>
public interface ITypedList
{
    PropertyDescriptorCollection GetItemProperties(PropertyDescriptor[]? listAccessors);

    string GetListName(PropertyDescriptor[]? listAccessors);
}
