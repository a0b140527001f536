using System.Runtime;

namespace System.Reflection;

/// <summary>
/// The conversions that reflection applies to arguments: those of references, and widening of numbers.
/// </summary>
internal static class Coercion
{
    /// <summary>The value as one of exactly that type, or null.</summary>
    internal static object Convert(object value, RuntimeType type)
    {
        if (value is null || type.IsInstanceOfType(value)
            || (value is IntPtr && (type.IsPointer || type.IsFunctionPointer)))
            return value;
        if (!Widens(value.GetType(), type))
            throw new ArgumentException(
                "A value of type '" + value.GetType() + "' cannot be used as a '" + type + "'.");
        object number = System.Convert.ChangeType(value is char character ? (ushort)character : value, type.Code);
        return type.IsEnum ? Enum.ToObject(type, number) : number;
    }

    /// <summary>Whether an argument of this type, or null for a null argument, suits the parameter.</summary>
    internal static bool Accepts(Type parameter, Type argument) =>
        argument is null || parameter.IsAssignableFrom(argument)
            || (parameter.IsPrimitive && Widens(argument, parameter));

    /// <summary>Whether both are primitives or enums, and the second has room for every value of the first.</summary>
    private static bool Widens(Type from, Type to)
    {
        TypeCode source = from.Code;
        TypeCode target = to.Code;
        if (source is < TypeCode.Boolean or > TypeCode.Double || target is < TypeCode.Boolean or > TypeCode.Double)
            return false;
        if (source == target || target == TypeCode.Char)
            return source == target || source is TypeCode.Byte or TypeCode.UInt16;
        if (source == TypeCode.Char)
            return target >= TypeCode.UInt16;
        if (source == TypeCode.Boolean || target >= TypeCode.Single)
            return source != TypeCode.Boolean && source < target;
        // The integer codes alternate signed and unsigned, by rising size.
        return IntegerBits.IsSigned(source) ? target > source && IntegerBits.IsSigned(target) : target > source;
    }
}
