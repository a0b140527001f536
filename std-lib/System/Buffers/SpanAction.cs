namespace System.Buffers;

/// <summary>A method that fills a span from some state.</summary>
public delegate void SpanAction<T, in TArg>(Span<T> span, TArg arg) where TArg : allows ref struct;
