namespace System.ComponentModel;

/// <summary>A kind of change to a list.</summary>
public enum ListChangedType
{
    Reset,
    ItemAdded,
    ItemDeleted,
    ItemMoved,
    ItemChanged,
    PropertyDescriptorAdded,
    PropertyDescriptorDeleted,
    PropertyDescriptorChanged,
}
