namespace System.ComponentModel;

/// <summary>A property that an object says it has.</summary>
public abstract class PropertyDescriptor : MemberDescriptor
{
    protected PropertyDescriptor(string name, Attribute[]? attrs) : base(name, attrs)
    {
    }

    public abstract Type ComponentType { get; }

    public abstract Type PropertyType { get; }

    public abstract bool IsReadOnly { get; }

    public virtual TypeConverter Converter =>
        TypeDescriptor.Create(Find<TypeConverterAttribute>(), PropertyType)
        ?? TypeDescriptor.GetConverter(PropertyType);

    public abstract object? GetValue(object? component);

    public abstract void SetValue(object? component, object? value);

    public abstract bool CanResetValue(object component);

    public abstract void ResetValue(object component);

    public abstract bool ShouldSerializeValue(object component);
}
