namespace System;

/// <summary>A conversion from one type to another.</summary>
public delegate TOutput Converter<in TInput, out TOutput>(TInput input) where TInput : allows ref struct
    where TOutput : allows ref struct;
