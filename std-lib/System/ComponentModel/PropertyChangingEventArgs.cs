namespace System.ComponentModel;

/// <summary>Names a property that is about to change.</summary>
public class PropertyChangingEventArgs(string? propertyName) : EventArgs
{
    public virtual string? PropertyName => propertyName;
}
