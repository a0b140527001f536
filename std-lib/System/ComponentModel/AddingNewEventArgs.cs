namespace System.ComponentModel;

/// <summary>Lets a handler supply the item that a list is about to add.</summary>
public class AddingNewEventArgs(object? newObject) : EventArgs
{
    public AddingNewEventArgs() : this(null)
    {
    }

    public object? NewObject { get; set; } = newObject;
}
