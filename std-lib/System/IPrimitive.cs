namespace System;

/// <summary>The one implementation of <see cref="IConvertible"/> that the primitive types share.</summary>
internal interface IPrimitive : IConvertible
{
    bool IConvertible.ToBoolean(IFormatProvider? provider) => Primitive.ToBoolean(this);

    char IConvertible.ToChar(IFormatProvider? provider) => Primitive.ToChar(this);

    sbyte IConvertible.ToSByte(IFormatProvider? provider) => checked((sbyte)Primitive.ToInt64(this, provider));

    byte IConvertible.ToByte(IFormatProvider? provider) => checked((byte)Primitive.ToInt64(this, provider));

    short IConvertible.ToInt16(IFormatProvider? provider) => checked((short)Primitive.ToInt64(this, provider));

    ushort IConvertible.ToUInt16(IFormatProvider? provider) => checked((ushort)Primitive.ToInt64(this, provider));

    int IConvertible.ToInt32(IFormatProvider? provider) => checked((int)Primitive.ToInt64(this, provider));

    uint IConvertible.ToUInt32(IFormatProvider? provider) => checked((uint)Primitive.ToInt64(this, provider));

    long IConvertible.ToInt64(IFormatProvider? provider) => Primitive.ToInt64(this, provider);

    ulong IConvertible.ToUInt64(IFormatProvider? provider) => Primitive.ToUInt64(this, provider);

    float IConvertible.ToSingle(IFormatProvider? provider) => (float)Primitive.ToDouble(this, provider);

    double IConvertible.ToDouble(IFormatProvider? provider) => Primitive.ToDouble(this, provider);

    decimal IConvertible.ToDecimal(IFormatProvider? provider) => Primitive.ToDecimal(this, provider);

    DateTime IConvertible.ToDateTime(IFormatProvider? provider) => Primitive.ToDateTime(this, provider);

    object IConvertible.ToType(Type conversionType, IFormatProvider? provider) =>
        Primitive.ToType(this, conversionType);
}
