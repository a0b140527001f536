namespace System;

/// <summary>Names a type; what <c>ldtoken</c> gives for one.</summary>
public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>
{
    internal readonly RuntimeType _type;

    internal RuntimeTypeHandle(RuntimeType type) => _type = type;

    public IntPtr Value => _type is null ? 0 : (nint)_type._id + 1;

    public bool Equals(RuntimeTypeHandle handle) => (object)_type == handle._type;

    public override bool Equals(object? obj) => obj is RuntimeTypeHandle other && Equals(other);

    public override int GetHashCode() => (int)Value;
}
