namespace System.Runtime.CompilerServices;

/// <summary>Holds a value on the heap.</summary>
public class StrongBox<T> : IStrongBox
{
    public T Value;

    public StrongBox()
    {
    }

    public StrongBox(T value)
    {
        Value = value;
    }

    object? IStrongBox.Value
    {
        get => Value;
        set => Value = (T)value;
    }
}
