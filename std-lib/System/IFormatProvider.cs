namespace System;

/// <summary>Supplies the conventions by which values are formatted.</summary>
public interface IFormatProvider
{
    object? GetFormat(Type? formatType);
}
