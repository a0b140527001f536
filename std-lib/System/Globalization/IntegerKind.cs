namespace System.Globalization;

/// <summary>An integer type, as its width in bits, negated if it is signed.</summary>
internal enum IntegerKind
{
    SByte = -8,
    Byte = 8,
    Int16 = -16,
    UInt16 = 16,
    Int32 = -32,
    UInt32 = 32,
    Int64 = -64,
    UInt64 = 64,
}
