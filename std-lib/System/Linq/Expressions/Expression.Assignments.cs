using System.Reflection;

namespace System.Linq.Expressions;

// Assignments, simple and compound.
public abstract partial class Expression
{
    public static BinaryExpression Assign(Expression left, Expression right) =>
        new BinaryExpression(
            ExpressionType.Assign,
            Check.Writable(left, nameof(left)).Type,
            left,
            Check.As(right, left.Type, nameof(right)),
            null,
            null);

    public static BinaryExpression AddAssign(Expression left, Expression right) => AddAssign(left, right, null);

    public static BinaryExpression AddAssign(Expression left, Expression right, MethodInfo? method) =>
        AddAssign(left, right, method, null);

    public static BinaryExpression AddAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.AddAssign, left, right, true, method, conversion);

    public static BinaryExpression AddAssignChecked(Expression left, Expression right) =>
        AddAssignChecked(left, right, null);

    public static BinaryExpression AddAssignChecked(Expression left, Expression right, MethodInfo? method) =>
        AddAssignChecked(left, right, method, null);

    public static BinaryExpression AddAssignChecked(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.AddAssignChecked, left, right, true, method, conversion);

    public static BinaryExpression SubtractAssign(Expression left, Expression right) =>
        SubtractAssign(left, right, null);

    public static BinaryExpression SubtractAssign(Expression left, Expression right, MethodInfo? method) =>
        SubtractAssign(left, right, method, null);

    public static BinaryExpression SubtractAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.SubtractAssign, left, right, true, method, conversion);

    public static BinaryExpression SubtractAssignChecked(Expression left, Expression right) =>
        SubtractAssignChecked(left, right, null);

    public static BinaryExpression SubtractAssignChecked(Expression left, Expression right, MethodInfo? method) =>
        SubtractAssignChecked(left, right, method, null);

    public static BinaryExpression SubtractAssignChecked(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.SubtractAssignChecked, left, right, true, method, conversion);

    public static BinaryExpression MultiplyAssign(Expression left, Expression right) =>
        MultiplyAssign(left, right, null);

    public static BinaryExpression MultiplyAssign(Expression left, Expression right, MethodInfo? method) =>
        MultiplyAssign(left, right, method, null);

    public static BinaryExpression MultiplyAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.MultiplyAssign, left, right, true, method, conversion);

    public static BinaryExpression MultiplyAssignChecked(Expression left, Expression right) =>
        MultiplyAssignChecked(left, right, null);

    public static BinaryExpression MultiplyAssignChecked(Expression left, Expression right, MethodInfo? method) =>
        MultiplyAssignChecked(left, right, method, null);

    public static BinaryExpression MultiplyAssignChecked(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.MultiplyAssignChecked, left, right, true, method, conversion);

    public static BinaryExpression DivideAssign(Expression left, Expression right) => DivideAssign(left, right, null);

    public static BinaryExpression DivideAssign(Expression left, Expression right, MethodInfo? method) =>
        DivideAssign(left, right, method, null);

    public static BinaryExpression DivideAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.DivideAssign, left, right, true, method, conversion);

    public static BinaryExpression ModuloAssign(Expression left, Expression right) => ModuloAssign(left, right, null);

    public static BinaryExpression ModuloAssign(Expression left, Expression right, MethodInfo? method) =>
        ModuloAssign(left, right, method, null);

    public static BinaryExpression ModuloAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.ModuloAssign, left, right, true, method, conversion);

    public static BinaryExpression PowerAssign(Expression left, Expression right) => PowerAssign(left, right, null);

    public static BinaryExpression PowerAssign(Expression left, Expression right, MethodInfo? method) =>
        PowerAssign(left, right, method, null);

    public static BinaryExpression PowerAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.PowerAssign, left, right, true, method, conversion);

    public static BinaryExpression AndAssign(Expression left, Expression right) => AndAssign(left, right, null);

    public static BinaryExpression AndAssign(Expression left, Expression right, MethodInfo? method) =>
        AndAssign(left, right, method, null);

    public static BinaryExpression AndAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.AndAssign, left, right, true, method, conversion);

    public static BinaryExpression OrAssign(Expression left, Expression right) => OrAssign(left, right, null);

    public static BinaryExpression OrAssign(Expression left, Expression right, MethodInfo? method) =>
        OrAssign(left, right, method, null);

    public static BinaryExpression OrAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.OrAssign, left, right, true, method, conversion);

    public static BinaryExpression ExclusiveOrAssign(Expression left, Expression right) =>
        ExclusiveOrAssign(left, right, null);

    public static BinaryExpression ExclusiveOrAssign(Expression left, Expression right, MethodInfo? method) =>
        ExclusiveOrAssign(left, right, method, null);

    public static BinaryExpression ExclusiveOrAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.ExclusiveOrAssign, left, right, true, method, conversion);

    public static BinaryExpression LeftShiftAssign(Expression left, Expression right) =>
        LeftShiftAssign(left, right, null);

    public static BinaryExpression LeftShiftAssign(Expression left, Expression right, MethodInfo? method) =>
        LeftShiftAssign(left, right, method, null);

    public static BinaryExpression LeftShiftAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.LeftShiftAssign, left, right, true, method, conversion);

    public static BinaryExpression RightShiftAssign(Expression left, Expression right) =>
        RightShiftAssign(left, right, null);

    public static BinaryExpression RightShiftAssign(Expression left, Expression right, MethodInfo? method) =>
        RightShiftAssign(left, right, method, null);

    public static BinaryExpression RightShiftAssign(
        Expression left, Expression right, MethodInfo? method, LambdaExpression? conversion) =>
        MakeBinary(ExpressionType.RightShiftAssign, left, right, true, method, conversion);

    public static UnaryExpression PreIncrementAssign(Expression expression) => PreIncrementAssign(expression, null);

    public static UnaryExpression PreIncrementAssign(Expression expression, MethodInfo? method) =>
        MakeUnary(ExpressionType.PreIncrementAssign, expression, null, method);

    public static UnaryExpression PreDecrementAssign(Expression expression) => PreDecrementAssign(expression, null);

    public static UnaryExpression PreDecrementAssign(Expression expression, MethodInfo? method) =>
        MakeUnary(ExpressionType.PreDecrementAssign, expression, null, method);

    public static UnaryExpression PostIncrementAssign(Expression expression) => PostIncrementAssign(expression, null);

    public static UnaryExpression PostIncrementAssign(Expression expression, MethodInfo? method) =>
        MakeUnary(ExpressionType.PostIncrementAssign, expression, null, method);

    public static UnaryExpression PostDecrementAssign(Expression expression) => PostDecrementAssign(expression, null);

    public static UnaryExpression PostDecrementAssign(Expression expression, MethodInfo? method) =>
        MakeUnary(ExpressionType.PostDecrementAssign, expression, null, method);
}
