using System.Reflection;

namespace System.Linq.Expressions;

// Operators with one operand, conversions and tests of type.
public abstract partial class Expression
{
    public static UnaryExpression Negate(Expression expression) => Negate(expression, null);

    public static UnaryExpression Negate(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.Negate, expression, method);

    public static UnaryExpression NegateChecked(Expression expression) => NegateChecked(expression, null);

    public static UnaryExpression NegateChecked(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.NegateChecked, expression, method);

    public static UnaryExpression UnaryPlus(Expression expression) => UnaryPlus(expression, null);

    public static UnaryExpression UnaryPlus(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.UnaryPlus, expression, method);

    public static UnaryExpression Increment(Expression expression) => Increment(expression, null);

    public static UnaryExpression Increment(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.Increment, expression, method);

    public static UnaryExpression Decrement(Expression expression) => Decrement(expression, null);

    public static UnaryExpression Decrement(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.Decrement, expression, method);

    public static UnaryExpression Not(Expression expression) => Not(expression, null);

    public static UnaryExpression Not(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.Not, expression, method);

    public static UnaryExpression OnesComplement(Expression expression) => OnesComplement(expression, null);

    public static UnaryExpression OnesComplement(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.OnesComplement, expression, method);

    public static UnaryExpression IsTrue(Expression expression) => IsTrue(expression, null);

    public static UnaryExpression IsTrue(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.IsTrue, expression, method);

    public static UnaryExpression IsFalse(Expression expression) => IsFalse(expression, null);

    public static UnaryExpression IsFalse(Expression expression, MethodInfo? method) =>
        MakeOperator(ExpressionType.IsFalse, expression, method);

    public static UnaryExpression Convert(Expression expression, Type type) => Convert(expression, type, null);

    public static UnaryExpression Convert(Expression expression, Type type, MethodInfo? method) =>
        MakeConversion(ExpressionType.Convert, expression, type, method);

    public static UnaryExpression ConvertChecked(Expression expression, Type type) =>
        ConvertChecked(expression, type, null);

    public static UnaryExpression ConvertChecked(Expression expression, Type type, MethodInfo? method) =>
        MakeConversion(ExpressionType.ConvertChecked, expression, type, method);

    public static UnaryExpression Throw(Expression? value) => Throw(value, typeof(void));

    public static UnaryExpression Throw(Expression? value, Type type) =>
        new UnaryExpression(
            ExpressionType.Throw,
            Check.ValueType(type, nameof(type)),
            value is null ? null : Check.As(value, typeof(object), nameof(value)),
            null);

    public static UnaryExpression Rethrow() => Throw(null);

    public static UnaryExpression Rethrow(Type type) => Throw(null, type);

    public static TypeBinaryExpression TypeIs(Expression expression, Type type) =>
        new TypeBinaryExpression(
            ExpressionType.TypeIs, Check.Readable(expression, nameof(expression)), Check.ValueType(type, nameof(type)));

    public static TypeBinaryExpression TypeEqual(Expression expression, Type type) =>
        new TypeBinaryExpression(
            ExpressionType.TypeEqual,
            Check.Readable(expression, nameof(expression)),
            Check.ValueType(type, nameof(type)));

    public static UnaryExpression MakeUnary(ExpressionType unaryType, Expression operand, Type type) =>
        MakeUnary(unaryType, operand, type, null);

    public static UnaryExpression MakeUnary(
        ExpressionType unaryType, Expression operand, Type type, MethodInfo? method) =>
        unaryType switch
    {
        ExpressionType.Convert or ExpressionType.ConvertChecked => MakeConversion(unaryType, operand, type, method),
        ExpressionType.ArrayLength => ArrayLength(operand),
        ExpressionType.Quote => Quote(operand),
        ExpressionType.Throw => Throw(operand, type),
        ExpressionType.TypeAs => TypeAs(operand, type),
        ExpressionType.Unbox => Unbox(operand, type),
        _ => MakeOperator(unaryType, operand, method),
    };

    public static UnaryExpression Quote(Expression expression) =>
        Check.NotNull(expression, nameof(expression)) is LambdaExpression
        ? new UnaryExpression(ExpressionType.Quote, expression.GetType(), expression, null)
        : throw new ArgumentException("Only a lambda can be quoted.", nameof(expression));

    public static UnaryExpression TypeAs(Expression expression, Type type) =>
        !Check.ValueType(type, nameof(type)).IsValueType || TypeRules.IsNullable(type)
        ? new UnaryExpression(ExpressionType.TypeAs, type, Check.Readable(expression, nameof(expression)), null)
        : throw new ArgumentException("A '" + type + "' cannot be null.", nameof(type));

    public static UnaryExpression Unbox(Expression expression, Type type) =>
        Check.VariableType(type, nameof(type)).IsValueType
        ? new UnaryExpression(
            ExpressionType.Unbox, type, Check.As(expression, typeof(object), nameof(expression)), null)
        : throw new ArgumentException("'" + type + "' is not a value type.", nameof(type));

    private static UnaryExpression MakeOperator(ExpressionType kind, Expression expression, MethodInfo method)
    {
        ExpressionType applied = Operators.Applied(kind);
        Operators.Description description = Operators.Describe(applied);
        if (description.MethodName is null || description.Symbol is not null)
            throw new ArgumentException(kind + " is not a unary operator.", "unaryType");
        Type operand = Check.Readable(expression, nameof(expression)).Type;
        Type type = operand;
        if (method is not null || !Operators.IsBuiltIn(description.Family, operand))
        {
            method ??= Operators.Find(description.MethodName, operand)
                ?? (kind == ExpressionType.Not ? Operators.Find("op_OnesComplement", operand) : null);
            type = (method is null ? null : Operators.ResultOf(method, liftsBoolean: true, operand))
                ?? throw Operators.Undefined(kind, operand);
        }
        if (applied != kind)
            type = Assign(expression, Default(type)).Type;
        return new UnaryExpression(kind, type, expression, method);
    }

    private static UnaryExpression MakeConversion(
        ExpressionType kind, Expression expression, Type type, MethodInfo method)
    {
        Type from = Check.Readable(expression, nameof(expression)).Type;
        Check.ValueType(type, nameof(type));
        if (method is null && TypeRules.HasBuiltInConversion(from, type))
        {
            bool isNumeric = TypeRules.IsScalar(from) && TypeRules.IsScalar(type);
            return new UnaryExpression(isNumeric ? kind : ExpressionType.Convert, type, expression, null);
        }
        method ??= Operators.FindConversion(from, type);
        Type result = method is null
            ? null
            : Operators.ResultOf(
                method, liftsBoolean: true, Operators.IsLifted(from, method) ? TypeRules.Strip(from) : from);
        return result == type || result == TypeRules.Strip(type)
            ? new UnaryExpression(kind, type, expression, method)
            : throw Operators.Undefined(kind, from, type);
    }
}
