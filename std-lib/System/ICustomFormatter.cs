namespace System;

/// <summary>Takes over the formatting of each item of a composite format.</summary>
public interface ICustomFormatter
{
    string Format(string? format, object? arg, IFormatProvider? formatProvider);
}
