using System.Reflection;

namespace System.Linq.Expressions;

// Operators with two operands.
public abstract partial class Expression
{
    public static BinaryExpression Add(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Add, left, right);

    public static BinaryExpression Add(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Add, left, right, true, method);

    public static BinaryExpression AddChecked(Expression left, Expression right) =>
        MakeBinary(ExpressionType.AddChecked, left, right);

    public static BinaryExpression AddChecked(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.AddChecked, left, right, true, method);

    public static BinaryExpression Subtract(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Subtract, left, right);

    public static BinaryExpression Subtract(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Subtract, left, right, true, method);

    public static BinaryExpression SubtractChecked(Expression left, Expression right) =>
        MakeBinary(ExpressionType.SubtractChecked, left, right);

    public static BinaryExpression SubtractChecked(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.SubtractChecked, left, right, true, method);

    public static BinaryExpression Multiply(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Multiply, left, right);

    public static BinaryExpression Multiply(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Multiply, left, right, true, method);

    public static BinaryExpression MultiplyChecked(Expression left, Expression right) =>
        MakeBinary(ExpressionType.MultiplyChecked, left, right);

    public static BinaryExpression MultiplyChecked(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.MultiplyChecked, left, right, true, method);

    public static BinaryExpression Divide(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Divide, left, right);

    public static BinaryExpression Divide(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Divide, left, right, true, method);

    public static BinaryExpression Modulo(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Modulo, left, right);

    public static BinaryExpression Modulo(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Modulo, left, right, true, method);

    public static BinaryExpression Power(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Power, left, right);

    public static BinaryExpression Power(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Power, left, right, true, method);

    public static BinaryExpression And(Expression left, Expression right) =>
        MakeBinary(ExpressionType.And, left, right);

    public static BinaryExpression And(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.And, left, right, true, method);

    public static BinaryExpression Or(Expression left, Expression right) => MakeBinary(ExpressionType.Or, left, right);

    public static BinaryExpression Or(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.Or, left, right, true, method);

    public static BinaryExpression ExclusiveOr(Expression left, Expression right) =>
        MakeBinary(ExpressionType.ExclusiveOr, left, right);

    public static BinaryExpression ExclusiveOr(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.ExclusiveOr, left, right, true, method);

    public static BinaryExpression LeftShift(Expression left, Expression right) =>
        MakeBinary(ExpressionType.LeftShift, left, right);

    public static BinaryExpression LeftShift(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.LeftShift, left, right, true, method);

    public static BinaryExpression RightShift(Expression left, Expression right) =>
        MakeBinary(ExpressionType.RightShift, left, right);

    public static BinaryExpression RightShift(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.RightShift, left, right, true, method);

    public static BinaryExpression AndAlso(Expression left, Expression right) =>
        MakeBinary(ExpressionType.AndAlso, left, right);

    public static BinaryExpression AndAlso(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.AndAlso, left, right, true, method);

    public static BinaryExpression OrElse(Expression left, Expression right) =>
        MakeBinary(ExpressionType.OrElse, left, right);

    public static BinaryExpression OrElse(Expression left, Expression right, MethodInfo? method) =>
        MakeBinary(ExpressionType.OrElse, left, right, true, method);

    public static BinaryExpression Equal(Expression left, Expression right) =>
        MakeBinary(ExpressionType.Equal, left, right);

    public static BinaryExpression Equal(Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(ExpressionType.Equal, left, right, liftToNull, method);

    public static BinaryExpression NotEqual(Expression left, Expression right) =>
        MakeBinary(ExpressionType.NotEqual, left, right);

    public static BinaryExpression NotEqual(Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(ExpressionType.NotEqual, left, right, liftToNull, method);

    public static BinaryExpression LessThan(Expression left, Expression right) =>
        MakeBinary(ExpressionType.LessThan, left, right);

    public static BinaryExpression LessThan(Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(ExpressionType.LessThan, left, right, liftToNull, method);

    public static BinaryExpression LessThanOrEqual(Expression left, Expression right) =>
        MakeBinary(ExpressionType.LessThanOrEqual, left, right);

    public static BinaryExpression LessThanOrEqual(
        Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(ExpressionType.LessThanOrEqual, left, right, liftToNull, method);

    public static BinaryExpression GreaterThan(Expression left, Expression right) =>
        MakeBinary(ExpressionType.GreaterThan, left, right);

    public static BinaryExpression GreaterThan(
        Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(ExpressionType.GreaterThan, left, right, liftToNull, method);

    public static BinaryExpression GreaterThanOrEqual(Expression left, Expression right) =>
        MakeBinary(ExpressionType.GreaterThanOrEqual, left, right);

    public static BinaryExpression GreaterThanOrEqual(
        Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(ExpressionType.GreaterThanOrEqual, left, right, liftToNull, method);

    public static BinaryExpression ReferenceEqual(Expression left, Expression right) =>
        CompareReferences(ExpressionType.Equal, left, right);

    public static BinaryExpression ReferenceNotEqual(Expression left, Expression right) =>
        CompareReferences(ExpressionType.NotEqual, left, right);

    public static BinaryExpression Coalesce(Expression left, Expression right) => Coalesce(left, right, null);

    public static BinaryExpression MakeBinary(ExpressionType binaryType, Expression left, Expression right) =>
        MakeBinary(binaryType, left, right, false, null);

    public static BinaryExpression MakeBinary(
        ExpressionType binaryType, Expression left, Expression right, bool liftToNull, MethodInfo? method) =>
        MakeBinary(binaryType, left, right, liftToNull, method, null);

    public static BinaryExpression MakeBinary(
        ExpressionType binaryType,
        Expression left,
        Expression right,
        bool liftToNull,
        MethodInfo? method,
        LambdaExpression? conversion)
    {
        switch (binaryType)
        {
            case ExpressionType.Assign:
                return Assign(left, right);
            case ExpressionType.ArrayIndex:
                return ArrayIndex(left, right);
            case ExpressionType.Coalesce:
                return Coalesce(left, right, conversion);
        }
        ExpressionType applied = Operators.Applied(binaryType);
        Operators.Description description = Operators.Describe(applied);
        if (description.Symbol is null)
            throw new ArgumentException(binaryType + " is not a binary operator.", nameof(binaryType));
        Check.Readable(left, nameof(left));
        Check.Readable(right, nameof(right));
        Type type = BinaryResult(description, left, right, liftToNull, ref method)
            ?? throw Operators.Undefined(binaryType, left.Type, right.Type);
        if (applied == binaryType)
            return new BinaryExpression(binaryType, type, left, right, method, null);
        Check.As(
            conversion is null ? Default(type) : (Expression)Invoke(conversion, Default(type)),
            Check.Writable(left, nameof(left)).Type,
            nameof(conversion));
        return new BinaryExpression(binaryType, left.Type, left, right, method, conversion);
    }

    public static BinaryExpression Coalesce(Expression left, Expression right, LambdaExpression? conversion)
    {
        Type first = Check.Readable(left, nameof(left)).Type;
        Type second = Check.Readable(right, nameof(right)).Type;
        if (first.IsValueType && !TypeRules.IsNullable(first))
            throw new InvalidOperationException("A '" + first + "' is never null.");

        Type plain = TypeRules.Strip(first);
        Type type = conversion is not null ? (conversion.ReturnType == second ? second : null)
            : TypeRules.ConvertsImplicitly(second, plain) ? plain
            : TypeRules.ConvertsImplicitly(second, first) ? first
            : TypeRules.ConvertsImplicitly(plain, second) ? second
            : null;
        if (type is null)
            throw new ArgumentException("The operands have no common type.");

        return new BinaryExpression(ExpressionType.Coalesce, type, left, right, null, conversion);
    }

    /// <summary>
    /// Finds the method too, if none is given and the operator is not built in. Null if it is not defined.
    /// </summary>
    private static Type BinaryResult(
        Operators.Description description, Expression left, Expression right, bool liftToNull, ref MethodInfo method)
    {
        Operators.Family family = description.Family;
        bool compares = family is Operators.Family.Equality or Operators.Family.Order;
        Type comparison = liftToNull && (TypeRules.IsNullable(left.Type) || TypeRules.IsNullable(right.Type))
            ? typeof(bool?)
            : typeof(bool);
        if (method is null && Operators.IsBuiltIn(family, left.Type))
        {
            if (family == Operators.Family.Shift && TypeRules.Strip(right.Type) == typeof(int))
                return TypeRules.IsNullable(right.Type) ? TypeRules.Lift(left.Type) : left.Type;
            if (family != Operators.Family.Shift && left.Type == right.Type)
                return compares ? comparison : left.Type;
        }
        method ??= family == Operators.Family.Power && TypeRules.Strip(left.Type) == typeof(double)
            ? typeof(Math).GetMethod(nameof(Math.Pow))
            : Operators.Find(description.MethodName, left.Type, right.Type);
        if (method is not null)
            return Operators.ResultOf(method, liftToNull || !compares, left.Type, right.Type);
        bool isComparable =
            TypeRules.MayBeOneObject(left.Type, right.Type) || IsNullTest(left, right) || IsNullTest(right, left);
        return family == Operators.Family.Equality && isComparable ? comparison : null;
    }

    private static bool IsNullTest(Expression value, Expression other) =>
        TypeRules.IsNullable(value.Type) && other is ConstantExpression constant && constant.Value is null;

    private static BinaryExpression CompareReferences(ExpressionType kind, Expression left, Expression right) =>
        TypeRules.MayBeOneObject(Check.Readable(left, nameof(left)).Type, Check.Readable(right, nameof(right)).Type)
            ? new BinaryExpression(kind, typeof(bool), left, right, null, null)
            : throw Operators.Undefined(kind, left.Type, right.Type);
}
