namespace System.Runtime.CompilerServices;

/// <summary>Reaches the items of a tuple by position.</summary>
public interface ITuple
{
    int Length { get; }

    object? this[int index] { get; }
}
