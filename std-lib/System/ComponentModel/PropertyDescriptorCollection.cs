namespace System.ComponentModel;

/// <summary>A list of described properties.</summary>
public class PropertyDescriptorCollection(PropertyDescriptor[]? properties) : IEnumerable
{
    private readonly List<PropertyDescriptor> _items = [.. properties ?? []];

    public int Count => _items.Count;

    public virtual PropertyDescriptor this[int index] => _items[index];

    public virtual PropertyDescriptor? this[string name] => Find(name, ignoreCase: false);

    public int Add(PropertyDescriptor value) => ((IList)_items).Add(value);

    public virtual PropertyDescriptor? Find(string name, bool ignoreCase) =>
        _items.Find(property => property.Name.Equals(
            name, ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal));

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
}
