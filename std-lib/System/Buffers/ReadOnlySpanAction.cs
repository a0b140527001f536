namespace System.Buffers;

/// <summary>A method that reads a span with some state.</summary>
public delegate void ReadOnlySpanAction<T, in TArg>(ReadOnlySpan<T> span, TArg arg) where TArg : allows ref struct;
