namespace System.ComponentModel;

/// <summary>A list of described properties.</summary>
public class PropertyDescriptorCollection(PropertyDescriptor[]? properties) : IEnumerable
{
    private readonly List<PropertyDescriptor> _items = [.. properties ?? []];

    public int Count => _items.Count;

    public virtual PropertyDescriptor this[int index] => _items[index];

    public virtual PropertyDescriptor? this[string name] => _items.Find(property => property.Name == name);

    public int Add(PropertyDescriptor value) => ((IList)_items).Add(value);

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
}
