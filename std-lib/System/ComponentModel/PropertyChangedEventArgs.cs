namespace System.ComponentModel;

/// <summary>Names the property that changed.</summary>
public class PropertyChangedEventArgs : EventArgs
{
    public PropertyChangedEventArgs(string? propertyName)
    {
        PropertyName = propertyName;
    }

    public virtual string? PropertyName { get; }
}
