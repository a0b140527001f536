namespace System;

/// <summary>Names a field; what <c>ldtoken</c> gives for one.</summary>
public struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>
{
    // One more than the field's id, so that the default value names nothing.
    private readonly IntPtr _value;

    internal RuntimeFieldHandle(int id) => _value = (nint)id + 1;

    public IntPtr Value => _value;

    internal int Id => (int)_value - 1;

    public static bool operator ==(RuntimeFieldHandle left, RuntimeFieldHandle right) => left.Equals(right);

    public static bool operator !=(RuntimeFieldHandle left, RuntimeFieldHandle right) => !left.Equals(right);

    public bool Equals(RuntimeFieldHandle handle) => Id == handle.Id;

    public override bool Equals(object? obj) => obj is RuntimeFieldHandle other && Equals(other);

    public override int GetHashCode() => Id;
}
