namespace System.Reflection;

/// <summary>A test that a type must pass to be found.</summary>
public delegate bool TypeFilter(Type m, object? filterCriteria);
