namespace System.Runtime.CompilerServices;

/// <summary>Holds a value of any type on the heap.</summary>
public interface IStrongBox
{
    object? Value { get; set; }
}
