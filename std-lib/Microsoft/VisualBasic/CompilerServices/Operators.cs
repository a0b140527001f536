using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>The operators on strings, and on variables of type <c>Object</c>.</summary>
public sealed class Operators
{
    private Operators()
    {
    }

    /// <summary>In Visual Basic, <c>Nothing</c> is the empty string.</summary>
    public static int CompareString(string? Left, string? Right, bool TextCompare) =>
        Math.Sign(
            string.Compare(
                Left ?? "",
                Right ?? "",
                TextCompare ? StringComparison.CurrentCultureIgnoreCase : StringComparison.Ordinal));

    public static object? ConcatenateObject(object? Left, object? Right) =>
        Conversions.ToString(Left) + Conversions.ToString(Right);

    public static object? AddObject(object? Left, object? Right) =>
        Arithmetic.AreText(Left, Right)
            ? ConcatenateObject(Left, Right)
            : Arithmetic.Apply(Arithmetic.Operator.Add, Left, Right);

    public static object? SubtractObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Subtract, Left, Right);

    public static object? MultiplyObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Multiply, Left, Right);

    public static object? DivideObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Divide, Left, Right);

    public static object? IntDivideObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.IntegerDivide, Left, Right);

    public static object? ModObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Modulo, Left, Right);

    public static object? ExponentObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Power, Left, Right);

    public static object? AndObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.And, Left, Right);

    public static object? OrObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Or, Left, Right);

    public static object? XorObject(object? Left, object? Right) =>
        Arithmetic.Apply(Arithmetic.Operator.Xor, Left, Right);

    public static object? NegateObject(object? Operand) => SubtractObject(null, Operand);

    public static object? NotObject(object? Operand) => Operand switch
    {
        null => (object)(-1),
        byte bits => (byte)~bits,
        ushort bits => (ushort)~bits,
        uint bits => ~bits,
        ulong bits => ~bits,
        _ => XorObject(Operand, true),
    };

    public static bool ConditionalCompareObjectEqual(object? Left, object? Right, bool TextCompare) =>
        Arithmetic.Compare(Left, Right, TextCompare) == 0;

    public static object? CompareObjectEqual(object? Left, object? Right, bool TextCompare) =>
        ConditionalCompareObjectEqual(Left, Right, TextCompare);

    public static bool ConditionalCompareObjectNotEqual(object? Left, object? Right, bool TextCompare) =>
        Arithmetic.Compare(Left, Right, TextCompare) != 0;

    public static object? CompareObjectNotEqual(object? Left, object? Right, bool TextCompare) =>
        ConditionalCompareObjectNotEqual(Left, Right, TextCompare);

    public static bool ConditionalCompareObjectLess(object? Left, object? Right, bool TextCompare) =>
        Arithmetic.Compare(Left, Right, TextCompare) < 0;

    public static object? CompareObjectLess(object? Left, object? Right, bool TextCompare) =>
        ConditionalCompareObjectLess(Left, Right, TextCompare);

    public static bool ConditionalCompareObjectLessEqual(object? Left, object? Right, bool TextCompare) =>
        Arithmetic.Compare(Left, Right, TextCompare) <= 0;

    public static object? CompareObjectLessEqual(object? Left, object? Right, bool TextCompare) =>
        ConditionalCompareObjectLessEqual(Left, Right, TextCompare);

    public static bool ConditionalCompareObjectGreater(object? Left, object? Right, bool TextCompare) =>
        Arithmetic.Compare(Left, Right, TextCompare) > 0;

    public static object? CompareObjectGreater(object? Left, object? Right, bool TextCompare) =>
        ConditionalCompareObjectGreater(Left, Right, TextCompare);

    public static bool ConditionalCompareObjectGreaterEqual(object? Left, object? Right, bool TextCompare) =>
        Arithmetic.Compare(Left, Right, TextCompare) >= 0;

    public static object? CompareObjectGreaterEqual(object? Left, object? Right, bool TextCompare) =>
        ConditionalCompareObjectGreaterEqual(Left, Right, TextCompare);
}
