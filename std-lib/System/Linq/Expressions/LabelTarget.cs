namespace System.Linq.Expressions;

/// <summary>Where jumps go. Its identity is the object, not the name.</summary>
public sealed class LabelTarget
{
    internal LabelTarget(Type type, string name)
    {
        Type = type;
        Name = name;
    }

    public Type Type { get; }

    public string? Name { get; }

    public override string ToString() => string.IsNullOrEmpty(Name) ? "UnnamedLabel" : Name;
}
