namespace System;

/// <summary>Names a method; what <c>ldtoken</c> gives for one.</summary>
public struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>
{
    // One more than the method's id, so that the default value names nothing.
    private readonly IntPtr _value;

    internal RuntimeMethodHandle(int id) => _value = (nint)id + 1;

    public IntPtr Value => _value;

    internal int Id => (int)_value - 1;

    public static bool operator ==(RuntimeMethodHandle left, RuntimeMethodHandle right) => left.Equals(right);

    public static bool operator !=(RuntimeMethodHandle left, RuntimeMethodHandle right) => !left.Equals(right);

    public IntPtr GetFunctionPointer()
    {
        int method = Reflection.MethodBase.GetMethodFromHandle(this)._id;
        Runtime.Members.PermitMethod(method);
        return Runtime.Members.Entry(method);
    }

    public bool Equals(RuntimeMethodHandle handle) => Id == handle.Id;

    public override bool Equals(object? obj) => obj is RuntimeMethodHandle other && Equals(other);

    public override int GetHashCode() => Id;
}
