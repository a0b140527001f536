namespace System.Runtime.CompilerServices;

/// <summary>Holds a value on the heap.</summary>
public class StrongBox<T>
{
    public T Value;

    public StrongBox()
    {
    }

    public StrongBox(T value)
    {
        Value = value;
    }
}
