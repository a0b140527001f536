namespace System;

/// <summary>The base of objects that other application domains would reach by proxy.</summary>
public abstract class MarshalByRefObject
{
}
