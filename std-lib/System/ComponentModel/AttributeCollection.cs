namespace System.ComponentModel;

/// <summary>The attributes of a described type or member.</summary>
public class AttributeCollection(params Attribute[]? attributes) : IEnumerable
{
    private readonly Attribute[] _attributes = attributes ?? [];

    public int Count => _attributes.Length;

    public virtual Attribute this[int index] => _attributes[index];

    public virtual Attribute? this[Type attributeType] => Array.Find(_attributes, attributeType.IsInstanceOfType);

    public bool Contains(Attribute? attribute) => attribute != null && attribute.Equals(this[attribute.GetType()]);

    public IEnumerator GetEnumerator() => _attributes.GetEnumerator();
}
