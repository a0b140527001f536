namespace System;

/// <summary>A reference to a variable together with its type; what <c>mkrefany</c> makes.</summary>
public ref struct TypedReference
{
    // The JIT reads and writes these two fields, in this order.
    private readonly ref byte _value;
    private readonly RuntimeType _type;

    public static Type GetTargetType(TypedReference value) => value._type;

    public static RuntimeTypeHandle TargetTypeToken(TypedReference value) => new RuntimeTypeHandle(value._type);

    public static object ToObject(TypedReference value) => value._type?.Box(ref value._value);

    public override bool Equals(object? o) => throw new NotSupportedException("Typed references cannot be compared.");

    public override int GetHashCode() => _type is null ? 0 : _type.GetHashCode();
}
