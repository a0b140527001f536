namespace System.Xml.Linq;

/// <summary>Says which kind of change a tree is undergoing.</summary>
public class XObjectChangeEventArgs(XObjectChange objectChange) : EventArgs
{
    public static readonly XObjectChangeEventArgs Add = new(XObjectChange.Add);
    public static readonly XObjectChangeEventArgs Remove = new(XObjectChange.Remove);
    public static readonly XObjectChangeEventArgs Name = new(XObjectChange.Name);
    public static readonly XObjectChangeEventArgs Value = new(XObjectChange.Value);

    public XObjectChange ObjectChange => objectChange;
}
