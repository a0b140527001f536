namespace System;

/// <summary>The conversions behind <see cref="IPrimitive"/>, through the widest type of each kind.</summary>
internal static class Primitive
{
    public static long ToInt64(object value, IFormatProvider provider) => value switch
    {
        int number => number,
        long number => number,
        uint number => number,
        short number => number,
        ushort number => number,
        sbyte number => number,
        byte number => number,
        char unit => unit,
        ulong number => Convert.ToInt64(number),
        bool truth => truth ? 1 : 0,
        float number => Convert.ToInt64(number),
        double number => Convert.ToInt64(number),
        decimal number => Convert.ToInt64(number),
        string text => long.Parse(text, provider),
        Enum member => ToInt64(Underlying(member), provider),
        _ => throw Refuse(value, "a number"),
    };

    public static ulong ToUInt64(object value, IFormatProvider provider) => value switch
    {
        ulong number => number,
        float number => Convert.ToUInt64(number),
        double number => Convert.ToUInt64(number),
        decimal number => Convert.ToUInt64(number),
        string text => ulong.Parse(text, provider),
        Enum member => ToUInt64(Underlying(member), provider),
        _ => Convert.ToUInt64(ToInt64(value, provider)),
    };

    public static double ToDouble(object value, IFormatProvider provider) => value switch
    {
        double number => number,
        float number => number,
        decimal number => (double)number,
        ulong number => number,
        string text => double.Parse(text, provider),
        char _ => throw Refuse(value, "a number with a fraction"),
        _ => (double)ToInt64(value, provider),
    };

    public static decimal ToDecimal(object value, IFormatProvider provider) => value switch
    {
        decimal number => number,
        double number => (decimal)number,
        float number => (decimal)number,
        ulong number => number,
        string text => decimal.Parse(text, provider),
        char _ => throw Refuse(value, "a decimal"),
        _ => (decimal)ToInt64(value, provider),
    };

    public static bool ToBoolean(object value) => value is string text ? bool.Parse(text) : ToDouble(value, null) != 0;

    public static char ToChar(object value) => value switch
    {
        string text => char.Parse(text),
        bool or float or double or decimal => throw Refuse(value, "a character"),
        _ => Convert.ToChar(ToInt64(value, null)),
    };

    public static DateTime ToDateTime(object value, IFormatProvider provider) => value switch
    {
        DateTime time => time,
        string text => DateTime.Parse(text, provider),
        _ => throw Refuse(value, "a date"),
    };

    /// <summary>The conversion to a type that is not primitive, which only a value of that type has.</summary>
    public static object ToType(object value, Type type) =>
        type.IsPrimitive || type == typeof(string) || type == typeof(decimal)
            ? Convert.ChangeType(value, Type.GetTypeCode(type))
            : type.IsInstanceOfType(value) && !type.Has(Runtime.TypeTraits.Nullable)
                ? value
                : throw Refuse(value, type.ToString());

    /// <summary>
    /// Whether every value of one primitive type converts to another implicitly, as array copies allow.
    /// </summary>
    public static bool Widens(Type from, Type to)
    {
        TypeCode source = from == typeof(char) ? TypeCode.UInt16 : Type.GetTypeCode(from);
        TypeCode target = Type.GetTypeCode(to);
        bool losesSign = target <= TypeCode.UInt64 && IsSigned(source) && !IsSigned(target);
        return source >= TypeCode.SByte && source <= target && target <= TypeCode.Double && !losesSign;
    }

    private static bool IsSigned(TypeCode code) =>
        code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

    private static object Underlying(Enum member) => member.GetTypeCode() switch
    {
        TypeCode.SByte => (sbyte)(object)member,
        TypeCode.Byte => (byte)(object)member,
        TypeCode.Int16 => (short)(object)member,
        TypeCode.UInt16 => (ushort)(object)member,
        TypeCode.Int32 => (int)(object)member,
        TypeCode.UInt32 => (uint)(object)member,
        TypeCode.Int64 => (long)(object)member,
        _ => (object)(ulong)(object)member,
    };

    private static Exception Refuse(object value, string target) =>
        new InvalidCastException("A value of type " + value.GetType() + " cannot be converted to " + target + ".");
}
