using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>
/// Operators whose operands' types are known only at run time: numbers, Booleans, strings and <c>Nothing</c>.
/// An integer result that is too large for its type moves to a wider one.
/// </summary>
internal static class Arithmetic
{
    internal enum Operator
    {
        Add,
        Subtract,
        Multiply,
        Modulo,
        Divide,
        Power,
        IntegerDivide,
        And,
        Or,
        Xor,
    }

    internal static bool AreText(object left, object right) =>
        left is string or char or null && right is string or char or null && (left ?? right) is not null;

    /// <summary>Null if either operand is NaN.</summary>
    internal static int? Compare(object left, object right, bool asText)
    {
        if (AreText(left, right))
            return Operators.CompareString(Conversions.ToString(left), Conversions.ToString(right), asText);
        if ((left, right) is (bool, string) or (string, bool))
            return Compare(Conversions.ToBoolean(left), Conversions.ToBoolean(right), asText);
        if (left is DateTime first && right is DateTime second)
            return first.CompareTo(second);
        if (CommonType(left, right) is not (TypeCode.Single or TypeCode.Double))
            return Conversions.ToDecimal(left).CompareTo(Conversions.ToDecimal(right));
        double a = Conversions.ToDouble(left);
        double b = Conversions.ToDouble(right);
        return double.IsNaN(a) || double.IsNaN(b) ? (int?)null : a.CompareTo(b);
    }

    internal static object Apply(Operator kind, object left, object right)
    {
        TypeCode type = CommonType(left, right);
        if (kind >= Operator.IntegerDivide)
            return ApplyToIntegers(kind, WholeOf(left), WholeOf(right), type);
        if (kind == Operator.Power || (kind == Operator.Divide && type <= TypeCode.UInt64))
            type = TypeCode.Double;
        if (type is TypeCode.Single or TypeCode.Double)
            return Convert.ChangeType(
                ApplyToFloats(kind, Conversions.ToDouble(left), Conversions.ToDouble(right)), type);
        decimal a = Conversions.ToDecimal(left);
        decimal b = Conversions.ToDecimal(right);
        return Fit(kind switch
        {
            Operator.Add => a + b,
            Operator.Subtract => a - b,
            Operator.Multiply => a * b,
            Operator.Modulo => a % b,
            _ => a / b,
        }, type);
    }

    private static double ApplyToFloats(Operator kind, double a, double b) => kind switch
    {
        Operator.Add => a + b,
        Operator.Subtract => a - b,
        Operator.Multiply => a * b,
        Operator.Modulo => a % b,
        Operator.Divide => a / b,
        _ => Math.Pow(a, b),
    };

    private static object ApplyToIntegers(Operator kind, Int128 a, Int128 b, TypeCode type)
    {
        Int128 result = kind switch
        {
            Operator.IntegerDivide => a / b,
            Operator.And => a & b,
            Operator.Or => a | b,
            _ => a ^ b,
        };
        if (type == TypeCode.Boolean && kind != Operator.IntegerDivide)
            return result != 0;
        return Fit((decimal)result, type > TypeCode.UInt64 ? TypeCode.Int64 : type);
    }

    private static Int128 WholeOf(object value) => value is ulong wide ? (Int128)wide : Conversions.ToLong(value);

    private static object Fit(decimal value, TypeCode type) =>
        Holds(type, value) ? Convert.ChangeType(value, type) : Fit(value, WiderSigned(type));

    private static bool Holds(TypeCode type, decimal value) => type switch
    {
        TypeCode.Boolean => false,
        TypeCode.SByte => value is >= sbyte.MinValue and <= sbyte.MaxValue,
        TypeCode.Byte => value is >= 0 and <= byte.MaxValue,
        TypeCode.Int16 => value is >= short.MinValue and <= short.MaxValue,
        TypeCode.UInt16 => value is >= 0 and <= ushort.MaxValue,
        TypeCode.Int32 => value is >= int.MinValue and <= int.MaxValue,
        TypeCode.UInt32 => value is >= 0 and <= uint.MaxValue,
        TypeCode.Int64 => value is >= long.MinValue and <= long.MaxValue,
        TypeCode.UInt64 => value is >= 0 and <= ulong.MaxValue,
        _ => true,
    };

    private static TypeCode WiderSigned(TypeCode type) => type switch
    {
        <= TypeCode.Byte => TypeCode.Int16,
        <= TypeCode.UInt16 => TypeCode.Int32,
        <= TypeCode.UInt32 => TypeCode.Int64,
        _ => TypeCode.Decimal,
    };

    /// <summary>The codes rise with the width of the type, except that a float outranks a decimal.</summary>
    private static TypeCode CommonType(object left, object right)
    {
        TypeCode a = TypeOf(left ?? right ?? 0);
        TypeCode b = TypeOf(right ?? left ?? 0);
        TypeCode narrower = a < b ? a : b;
        TypeCode wider = a < b ? b : a;
        if (IsUnsigned(wider) && !IsUnsigned(narrower))
            return WiderSigned(wider);
        return wider == TypeCode.Decimal && narrower >= TypeCode.Single ? narrower : wider;
    }

    private static TypeCode TypeOf(object value) => Type.GetTypeCode(value.GetType()) switch
    {
        TypeCode.String => TypeCode.Double,
        TypeCode code when code is TypeCode.Boolean or (>= TypeCode.SByte and <= TypeCode.Decimal) => code,
        _ => throw new InvalidCastException("The operator is not defined for a '" + value.GetType().Name + "'."),
    };

    private static bool IsUnsigned(TypeCode type) =>
        type is TypeCode.Byte or TypeCode.UInt16 or TypeCode.UInt32 or TypeCode.UInt64;
}
