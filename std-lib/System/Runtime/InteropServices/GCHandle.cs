namespace System.Runtime.InteropServices;

/// <summary>A reference to an object that native code can hold as a number.</summary>
public struct GCHandle : IEquatable<GCHandle>
{
    // The collector's handle shifted left by one, plus one if the handle is pinned.
    private nint _bits;

    private GCHandle(nint bits) => _bits = bits;

    public readonly bool IsAllocated => _bits != 0;

    public object? Target
    {
        readonly get => Handles.GetTarget(_bits >> 1);
        set => Handles.SetTarget(_bits >> 1, value);
    }

    public static GCHandle Alloc(object? value) => Alloc(value, GCHandleType.Normal);

    public static GCHandle Alloc(object? value, GCHandleType type)
    {
        if ((uint)type > (uint)GCHandleType.Pinned)
            throw new ArgumentOutOfRangeException(nameof(type), "There is no such type of handle.");
        if (type == GCHandleType.Pinned && value is not null && HoldsReferences(value))
            throw new ArgumentException("An object that holds references cannot be pinned.", nameof(value));
        nint handle = Handles.Allocate(type, value, null);
        return new GCHandle(handle << 1 | (type == GCHandleType.Pinned ? 1 : 0));
    }

    public void Free()
    {
        Handles.Free(_bits >> 1);
        _bits = 0;
    }

    /// <summary>The address of a string's characters, an array's elements, or another object's fields.</summary>
    public readonly IntPtr AddrOfPinnedObject()
    {
        object target = Target;
        if ((_bits & 1) == 0)
            throw new InvalidOperationException("The handle is not pinned.");
        return AddressOfContents(target);
    }

    public static GCHandle FromIntPtr(IntPtr value) =>
        value != IntPtr.Zero
            ? new GCHandle(value)
            : throw new InvalidOperationException("The handle is not allocated.");

    public static IntPtr ToIntPtr(GCHandle value) => value._bits;

    public static explicit operator GCHandle(IntPtr value) => FromIntPtr(value);

    public static explicit operator IntPtr(GCHandle value) => value._bits;

    public static bool operator ==(GCHandle a, GCHandle b) => a._bits == b._bits;

    public static bool operator !=(GCHandle a, GCHandle b) => a._bits != b._bits;

    public readonly bool Equals(GCHandle other) => _bits == other._bits;

    public override readonly bool Equals([NotNullWhen(true)] object? o) => o is GCHandle other && Equals(other);

    public override readonly int GetHashCode() => (int)_bits;

    private static bool HoldsReferences(object value) => value switch
    {
        Array array => ArrayLayout.HoldsReferences(array),
        ValueType => RuntimeType.Of(value).Has(TypeTraits.HoldsReferences),
        _ => HasReferenceFields(RuntimeType.Of(value)),
    };

    private static bool HasReferenceFields(RuntimeType type) =>
        type is not null
        && (Array.Exists(Members.InstanceFields(type._id), IsReferenceField)
        || HasReferenceFields((RuntimeType)type.BaseType));

    private static bool IsReferenceField(int field) =>
        RuntimeType.FromId(Members.FieldType(field)) is var type
            && (type.IsObject || type.Has(TypeTraits.HoldsReferences));

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern IntPtr AddressOfContents(object target);
}
