namespace System.ComponentModel;

/// <summary>A member that an object says it has, whatever its type declares.</summary>
public abstract class MemberDescriptor
{
    protected MemberDescriptor(string name) => Name = name;

    protected MemberDescriptor(string name, Attribute[]? attributes) : this(name) => AttributeArray = attributes;

    public virtual string Name { get; }

    public virtual AttributeCollection Attributes => new(AttributeArray);

    public virtual string DisplayName => Find<DisplayNameAttribute>()?.DisplayName ?? Name;

    public virtual string Description => Find<DescriptionAttribute>()?.Description ?? "";

    public virtual string Category => (Find<CategoryAttribute>() ?? new()).Category;

    public virtual bool IsBrowsable => Find<BrowsableAttribute>()?.Browsable ?? true;

    protected virtual int NameHashCode => Name.GetHashCode();

    protected virtual Attribute[]? AttributeArray { get; set; }

    private protected T Find<T>() where T : Attribute => (T)Attributes[typeof(T)];
}
