namespace System;

/// <summary>An ordering of two values.</summary>
public delegate int Comparison<in T>(T x, T y) where T : allows ref struct;
