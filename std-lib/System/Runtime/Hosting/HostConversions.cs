namespace System.Runtime.Hosting;

/// <summary>How the host's few kinds of value become those of any parameter that has room for them.</summary>
internal static class HostConversions
{
    internal const int Impossible = -1;

    private const int ToWiderInteger = 1, ToOtherInteger = 2, ToDouble = 3, ToOtherType = 4, ToBaseType = 5;

    /// <summary>Returns the cost, which ranks overloads, or <see cref="Impossible"/>.</summary>
    internal static int Convert(ref object value, Type type)
    {
        if (value is null)
            return ((RuntimeType)type).IsObject || Nullable.GetUnderlyingType(type) is not null ? 0 : Impossible;
        if (value.GetType() == type)
            return 0;
        if (value is HostArray array)
            return ConvertArray(array.Elements, type, out value);
        if (Nullable.GetUnderlyingType(type) is { } underlying)
            return Convert(ref value, underlying);
        if (type.IsInstanceOfType(value))
            return type == typeof(object) ? ToBaseType + 1 : ToBaseType;
        (value, int cost) = value switch
        {
            int or long => ConvertInteger(System.Convert.ToInt64(value), type),
            double number when type == typeof(float) => ((float)number, ToOtherType),
            double number when type == typeof(decimal) && Math.Abs(number) < 7.9e28 => ((decimal)number, ToBaseType),
            string { Length: 1 } text when type == typeof(char) => (text[0], ToOtherType),
            _ => ((object)null, Impossible),
        };
        return cost;
    }

    /// <summary>The type of a value, for a message.</summary>
    internal static string Describe(object value) =>
        value switch { null => "null", HostArray => "an array", _ => value.GetType().ToString() };

    private static (object Value, int Cost) ConvertInteger(long number, Type type)
    {
        if (type.IsEnum)
        {
            bool fits = ConvertInteger(number, Enum.GetUnderlyingType(type)).Cost != Impossible;
            return fits ? (Enum.ToObject(type, number), ToOtherType) : (null, Impossible);
        }
        (long least, long most, int cost) = Type.GetTypeCode(type) switch
        {
            TypeCode.Int64 => (long.MinValue, long.MaxValue, ToWiderInteger),
            TypeCode.UInt64 => (0, long.MaxValue, ToOtherInteger),
            TypeCode.Int32 => (int.MinValue, int.MaxValue, ToOtherInteger),
            TypeCode.UInt32 => (0, uint.MaxValue, ToOtherInteger),
            TypeCode.Int16 => (short.MinValue, short.MaxValue, ToOtherInteger),
            TypeCode.UInt16 => (0, ushort.MaxValue, ToOtherInteger),
            TypeCode.SByte => (sbyte.MinValue, sbyte.MaxValue, ToOtherInteger),
            TypeCode.Byte => (0, byte.MaxValue, ToOtherInteger),
            TypeCode.Double => (long.MinValue, long.MaxValue, ToDouble),
            TypeCode.Single or TypeCode.Decimal => (long.MinValue, long.MaxValue, ToOtherType),
            _ => (1L, 0L, Impossible),
        };
        return least <= number && number <= most ? (System.Convert.ChangeType(number, type), cost) : (null, Impossible);
    }

    /// <summary>An array suits an array type, and the interfaces of one, if every element does.</summary>
    private static int ConvertArray(object[] elements, Type type, out object converted)
    {
        Type element = type.IsSZArray ? type.GetElementType()
            : type.IsInterface && type.GetGenericArguments() is [var argument] ? argument
            : typeof(object);
        Array array = Array.CreateInstance(element, elements.Length);
        converted = array;
        int worst = 0;
        for (int index = 0; index < elements.Length; index++)
        {
            object value = elements[index];
            int cost = Convert(ref value, element);
            if (cost == Impossible)
                return Impossible;
            array.SetValue(value, index);
            worst = Math.Max(worst, cost);
        }
        return type.IsSZArray ? worst : type.IsInstanceOfType(array) ? worst + 1 : Impossible;
    }
}
