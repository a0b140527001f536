using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>
/// Each operator's symbol, the name of the method that overloads it, and the operands for which it is built in.
/// </summary>
internal static class Operators
{
    internal enum Family
    {
        None,
        Arithmetic,
        Signed,
        Integer,
        Bitwise,
        Shift,
        Power,
        Logical,
        Equality,
        Order,
    }

    internal static Description Describe(ExpressionType kind) => kind switch
    {
        ExpressionType.Add => new Description(Family.Arithmetic, "op_Addition", "+"),
        ExpressionType.AddChecked => new Description(Family.Arithmetic, "op_Addition", "+"),
        ExpressionType.Subtract => new Description(Family.Arithmetic, "op_Subtraction", "-"),
        ExpressionType.SubtractChecked => new Description(Family.Arithmetic, "op_Subtraction", "-"),
        ExpressionType.Multiply => new Description(Family.Arithmetic, "op_Multiply", "*"),
        ExpressionType.MultiplyChecked => new Description(Family.Arithmetic, "op_Multiply", "*"),
        ExpressionType.Divide => new Description(Family.Arithmetic, "op_Division", "/"),
        ExpressionType.Modulo => new Description(Family.Arithmetic, "op_Modulus", "%"),
        ExpressionType.Power => new Description(Family.Power, "op_Exponent", "**"),
        ExpressionType.And => new Description(Family.Bitwise, "op_BitwiseAnd", "&"),
        ExpressionType.Or => new Description(Family.Bitwise, "op_BitwiseOr", "|"),
        ExpressionType.ExclusiveOr => new Description(Family.Bitwise, "op_ExclusiveOr", "^"),
        ExpressionType.LeftShift => new Description(Family.Shift, "op_LeftShift", "<<"),
        ExpressionType.RightShift => new Description(Family.Shift, "op_RightShift", ">>"),
        ExpressionType.AndAlso => new Description(Family.Logical, "op_BitwiseAnd", "AndAlso"),
        ExpressionType.OrElse => new Description(Family.Logical, "op_BitwiseOr", "OrElse"),
        ExpressionType.Equal => new Description(Family.Equality, "op_Equality", "=="),
        ExpressionType.NotEqual => new Description(Family.Equality, "op_Inequality", "!="),
        ExpressionType.LessThan => new Description(Family.Order, "op_LessThan", "<"),
        ExpressionType.LessThanOrEqual => new Description(Family.Order, "op_LessThanOrEqual", "<="),
        ExpressionType.GreaterThan => new Description(Family.Order, "op_GreaterThan", ">"),
        ExpressionType.GreaterThanOrEqual => new Description(Family.Order, "op_GreaterThanOrEqual", ">="),
        ExpressionType.Negate => new Description(Family.Signed, "op_UnaryNegation", null),
        ExpressionType.NegateChecked => new Description(Family.Signed, "op_UnaryNegation", null),
        ExpressionType.UnaryPlus => new Description(Family.Arithmetic, "op_UnaryPlus", null),
        ExpressionType.Increment => new Description(Family.Arithmetic, "op_Increment", null),
        ExpressionType.Decrement => new Description(Family.Arithmetic, "op_Decrement", null),
        ExpressionType.Not => new Description(Family.Bitwise, "op_LogicalNot", null),
        ExpressionType.OnesComplement => new Description(Family.Integer, "op_OnesComplement", null),
        ExpressionType.IsTrue => new Description(Family.Logical, "op_True", null),
        ExpressionType.IsFalse => new Description(Family.Logical, "op_False", null),
        _ => default(Description),
    };

    /// <summary>The operator that a compound assignment applies; any other kind is its own.</summary>
    internal static ExpressionType Applied(ExpressionType kind) => kind switch
    {
        ExpressionType.AddAssign => ExpressionType.Add,
        ExpressionType.AddAssignChecked => ExpressionType.AddChecked,
        ExpressionType.SubtractAssign => ExpressionType.Subtract,
        ExpressionType.SubtractAssignChecked => ExpressionType.SubtractChecked,
        ExpressionType.MultiplyAssign => ExpressionType.Multiply,
        ExpressionType.MultiplyAssignChecked => ExpressionType.MultiplyChecked,
        ExpressionType.DivideAssign => ExpressionType.Divide,
        ExpressionType.ModuloAssign => ExpressionType.Modulo,
        ExpressionType.PowerAssign => ExpressionType.Power,
        ExpressionType.AndAssign => ExpressionType.And,
        ExpressionType.OrAssign => ExpressionType.Or,
        ExpressionType.ExclusiveOrAssign => ExpressionType.ExclusiveOr,
        ExpressionType.LeftShiftAssign => ExpressionType.LeftShift,
        ExpressionType.RightShiftAssign => ExpressionType.RightShift,
        ExpressionType.PreIncrementAssign or ExpressionType.PostIncrementAssign => ExpressionType.Increment,
        ExpressionType.PreDecrementAssign or ExpressionType.PostDecrementAssign => ExpressionType.Decrement,
        _ => kind,
    };

    internal static bool IsBuiltIn(Family family, Type type) => family switch
    {
        Family.Arithmetic => TypeRules.IsArithmetic(type),
        Family.Signed => TypeRules.IsArithmetic(type) && !TypeRules.IsUnsigned(type),
        Family.Integer or Family.Shift => TypeRules.IsInteger(type),
        Family.Bitwise => TypeRules.IsInteger(type) || TypeRules.IsBoolean(type),
        Family.Logical => TypeRules.IsBoolean(type),
        Family.Equality => TypeRules.IsScalar(type) || type == typeof(object),
        Family.Order => TypeRules.IsNumeric(type),
        _ => false,
    };

    /// <summary>Whether an operator on plain values is being applied to a nullable one.</summary>
    internal static bool IsLifted(Type operand, MethodInfo method) =>
        TypeRules.IsNullable(operand) && method?.Parameters[0].VariableType != operand;

    /// <summary>
    /// The overload that one of the operands' types declares, for those types or for what they make nullable.
    /// </summary>
    internal static MethodInfo Find(string name, params Type[] operands) =>
        Declared(name, operands).FirstOrDefault(method => Takes(method, operands))
        ?? Declared(name, operands).FirstOrDefault(method => TakesLifted(method, operands));

    internal static MethodInfo FindConversion(Type from, Type to)
    {
        MethodInfo[] declared = Declared("op_Implicit", from, to).Concat(Declared("op_Explicit", from, to)).ToArray();
        return Array.Find(declared, method => method.Parameters[0].VariableType == from && method.ReturnType == to)
            ?? Array.Find(
                declared,
                method =>
                    method.Parameters[0].VariableType == TypeRules.Strip(from)
                        && TypeRules.Strip(method.ReturnType) == TypeRules.Strip(to));
    }

    /// <summary>
    /// The type that a method gives when used as an operator, or null if it cannot take the operands.
    /// </summary>
    internal static Type ResultOf(MethodInfo method, bool liftsBoolean, params Type[] operands)
    {
        if (!method.IsStatic || method.ReturnType == typeof(void) || method.Parameters.Length != operands.Length)
            throw new ArgumentException(
                "'" + method + "' is not static, returns nothing or takes the wrong number of operands.",
                nameof(method));
        if (Takes(method, operands))
            return method.ReturnType;
        if (!TakesLifted(method, operands))
            return null;
        return method.ReturnType == typeof(bool) && !liftsBoolean ? typeof(bool) : TypeRules.Lift(method.ReturnType);
    }

    internal static InvalidOperationException Undefined(ExpressionType kind, params Type[] operands) =>
        new InvalidOperationException(
            "The operator " + kind + " is not defined for '" + string.Join<Type>("' and '", operands) + "'.");

    private static IEnumerable<MethodInfo> Declared(string name, params Type[] owners) =>
        owners.Select(TypeRules.Strip)
            .SelectMany(owner => owner.Lists.Filter(owner.Lists.Methods, name, MemberLists.Everything))
            .Where(method => method.IsStatic);

    private static bool Takes(MethodInfo method, Type[] operands) => method.Parameters.Length == operands.Length
        && Array.TrueForAll(
            method.Parameters, parameter => TypeRules.Passes(operands[parameter.Position], parameter.VariableType));

    private static bool TakesLifted(MethodInfo method, Type[] operands) =>
        Array.TrueForAll(operands, TypeRules.IsNullable) && method.ReturnType.IsValueType
            && Takes(method, Array.ConvertAll(operands, TypeRules.Strip));

    internal readonly struct Description
    {
        internal readonly Family Family;
        internal readonly string MethodName;

        /// <summary>Null unless the operator is binary.</summary>
        internal readonly string Symbol;

        internal Description(Family family, string methodName, string symbol)
        {
            Family = family;
            MethodName = methodName;
            Symbol = symbol;
        }
    }
}
