namespace System;

/// <summary>A method that supplies an assembly which could not be found, or returns null.</summary>
public delegate Reflection.Assembly? ResolveEventHandler(object? sender, ResolveEventArgs args);
