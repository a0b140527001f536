namespace System;

/// <summary>Writes a value as text under a format.</summary>
public interface IFormattable
{
    string ToString(string? format, IFormatProvider? formatProvider);
}
