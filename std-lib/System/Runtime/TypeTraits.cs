namespace System.Runtime;

/// <summary>What kind of type a type is. The values match <c>Traits</c> in the runtime's type system.</summary>
[Flags]
internal enum TypeTraits
{
    ValueType = 1 << 0,
    Enum = 1 << 1,
    Primitive = 1 << 2,
    Vector = 1 << 3,
    Array = 1 << 4,
    Pointer = 1 << 5,
    ByRef = 1 << 6,
    FunctionPointer = 1 << 7,
    Generic = 1 << 8,
    GenericDefinition = 1 << 9,
    TypeParameter = 1 << 10,
    MethodParameter = 1 << 11,
    Open = 1 << 12,
    ByRefLike = 1 << 13,
    Nullable = 1 << 14,
    FlagsEnum = 1 << 15,
    HoldsReferences = 1 << 16,

    /// <summary>Set by the library once it has asked, so that a cached set of traits is never zero.</summary>
    Known = 1 << 30,
}
