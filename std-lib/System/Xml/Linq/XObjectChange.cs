namespace System.Xml.Linq;

/// <summary>A kind of change to a tree.</summary>
public enum XObjectChange
{
    Add,
    Remove,
    Name,
    Value,
}
