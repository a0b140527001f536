using System.Runtime;

namespace System.Linq.Expressions;

/// <summary>
/// The classes of type that the built-in operators and conversions apply to. Each includes its nullable forms.
/// </summary>
internal static class TypeRules
{
    internal static bool IsNullable(Type type) => Nullable.GetUnderlyingType(type) is not null;

    internal static Type Strip(Type type) => Nullable.GetUnderlyingType(type) ?? type;

    internal static Type Lift(Type type) =>
        type.IsValueType && !IsNullable(type) ? typeof(Nullable<>).MakeGenericType(type) : type;

    /// <summary>An enum has the code of its underlying type.</summary>
    internal static TypeCode Code(Type type) => Strip(type).Code;

    internal static bool IsBoolean(Type type) => Strip(type) == typeof(bool);

    internal static bool IsInteger(Type type) =>
        !Strip(type).IsEnum && Code(type) is >= TypeCode.SByte and <= TypeCode.UInt64;

    internal static bool IsArithmetic(Type type) =>
        !Strip(type).IsEnum && Code(type) is >= TypeCode.Int16 and <= TypeCode.Double;

    internal static bool IsNumeric(Type type) =>
        !Strip(type).IsEnum && Code(type) is >= TypeCode.Char and <= TypeCode.Double;

    internal static bool IsFloat(Type type) => Code(type) is TypeCode.Single or TypeCode.Double;

    internal static bool IsUnsigned(Type type) => !IsFloat(type) && !IntegerBits.IsSigned(Code(type));

    /// <summary>Whether it is a number, a Boolean or an enum, and so is held on the stack as a number.</summary>
    internal static bool IsScalar(Type type) => Code(type) is >= TypeCode.Boolean and <= TypeCode.Double;

    /// <summary>Whether a value of one type serves as the other with no conversion.</summary>
    internal static bool Passes(Type from, Type to) =>
        from == to || (!from.IsValueType && !to.IsValueType && to.IsAssignableFrom(from));

    /// <summary>Whether a cast, boxing or unboxing between the types can succeed.</summary>
    internal static bool MayCast(Type from, Type to)
    {
        from = Strip(from);
        to = Strip(to);
        if (from == typeof(void) || to == typeof(void))
            return false;
        if (to.IsAssignableFrom(from) || from.IsAssignableFrom(to) || from.IsInterface || to.IsInterface)
            return true;
        if (from.IsArray && to.IsArray)
            return from.GetArrayRank() == to.GetArrayRank()
                && MayBeOneObject(from.GetElementType(), to.GetElementType());
        return false;
    }

    internal static bool MayBeOneObject(Type left, Type right) =>
        !left.IsValueType && !right.IsValueType && MayCast(left, right);

    internal static bool HasBuiltInConversion(Type from, Type to) =>
        Strip(from) == Strip(to) || MayCast(from, to)
            || (IsScalar(from) && IsScalar(to) && (!IsBoolean(to) || Code(from) == TypeCode.Boolean));

    internal static bool ConvertsImplicitly(Type from, Type to) =>
        Reflection.Coercion.Accepts(to, from)
        || (to == typeof(decimal) && IsInteger(from) && !IsNullable(from))
        || (IsNullable(to) && ConvertsImplicitly(Strip(from), Strip(to)));
}
