namespace System.Reflection;

/// <summary>The variance and special constraints of a generic parameter (ECMA-335 II.23.1.7).</summary>
[Flags]
public enum GenericParameterAttributes
{
    None = 0,
    Covariant = 0x1,
    Contravariant = 0x2,
    VarianceMask = 0x3,
    ReferenceTypeConstraint = 0x4,
    NotNullableValueTypeConstraint = 0x8,
    DefaultConstructorConstraint = 0x10,
    SpecialConstraintMask = 0x1C,
    AllowByRefLike = 0x20,
}
