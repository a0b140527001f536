namespace System;

/// <summary>Makes a copy of an object.</summary>
public interface ICloneable
{
    object Clone();
}
