using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

// Calls of methods and delegates.
public abstract partial class Expression
{
    public static MethodCallExpression Call(MethodInfo method, Expression arg0) => Call(method, new[] { arg0 });

    public static MethodCallExpression Call(MethodInfo method, Expression arg0, Expression arg1) =>
        Call(method, new[] { arg0, arg1 });

    public static MethodCallExpression Call(MethodInfo method, Expression arg0, Expression arg1, Expression arg2) =>
        Call(method, new[] { arg0, arg1, arg2 });

    public static MethodCallExpression Call(
        MethodInfo method, Expression arg0, Expression arg1, Expression arg2, Expression arg3) =>
        Call(method, new[] { arg0, arg1, arg2, arg3 });

    public static MethodCallExpression Call(
        MethodInfo method, Expression arg0, Expression arg1, Expression arg2, Expression arg3, Expression arg4) =>
        Call(method, new[] { arg0, arg1, arg2, arg3, arg4 });

    public static MethodCallExpression Call(MethodInfo method, params Expression[]? arguments) =>
        Call(method, (IEnumerable<Expression>)arguments);

    public static MethodCallExpression Call(MethodInfo method, IEnumerable<Expression>? arguments) =>
        Call(null, method, arguments);

    public static MethodCallExpression Call(Expression? instance, MethodInfo method) =>
        Call(instance, method, Array.Empty<Expression>());

    public static MethodCallExpression Call(
        Expression? instance, MethodInfo method, Expression arg0, Expression arg1) =>
        Call(instance, method, new[] { arg0, arg1 });

    public static MethodCallExpression Call(
        Expression? instance, MethodInfo method, Expression arg0, Expression arg1, Expression arg2) =>
        Call(instance, method, new[] { arg0, arg1, arg2 });

    public static MethodCallExpression Call(Expression? instance, MethodInfo method, params Expression[]? arguments) =>
        Call(instance, method, (IEnumerable<Expression>)arguments);

    public static MethodCallExpression Call(
        Expression instance, string methodName, Type[]? typeArguments, params Expression[]? arguments) =>
        Call(
            instance,
            FindMethod(
                Check.NotNull(instance, nameof(instance)).Type,
                methodName,
                typeArguments,
                arguments,
                BindingFlags.Instance),
            arguments);

    public static MethodCallExpression Call(
        Type type, string methodName, Type[]? typeArguments, params Expression[]? arguments) =>
        Call(
            FindMethod(Check.NotNull(type, nameof(type)), methodName, typeArguments, arguments, BindingFlags.Static),
            arguments);

    public static MethodCallExpression Call(Expression? instance, MethodInfo method, IEnumerable<Expression>? arguments)
    {
        if (Check.NotNull(method, nameof(method)).ContainsGenericParameters)
            throw new ArgumentException("'" + method + "' has unbound type parameters.", nameof(method));
        return new MethodCallExpression(
            Check.Instance(instance, method, method.IsStatic, nameof(instance)),
            method,
            Check.Arguments(method, method.Parameters, arguments));
    }

    public static InvocationExpression Invoke(Expression expression, params Expression[]? arguments) =>
        Invoke(expression, (IEnumerable<Expression>)arguments);

    public static InvocationExpression Invoke(Expression expression, IEnumerable<Expression>? arguments)
    {
        Type type = Check.Readable(expression, nameof(expression)).Type;
        MethodInfo invoke =
            Delegate.InvokeMethodOf(type.IsSubclassOf(typeof(LambdaExpression)) ? type.GenericTypeArguments[0] : type);
        return new InvocationExpression(
            invoke.ReturnType, expression, Check.Arguments(invoke, invoke.Parameters, arguments));
    }

    private static MethodInfo FindMethod(
        Type type, string name, Type[] typeArguments, Expression[] arguments, BindingFlags binding)
    {
        typeArguments ??= Type.EmptyTypes;
        ReadOnlyCollection<Expression> given = Check.List(arguments, nameof(arguments));
        Check.NotNull(name, "methodName");
        bool Takes(ParameterInfo parameter) => Check.Fits(given[parameter.Position], parameter.VariableType);
        MethodInfo[] fitting = type.Lists.Filter(type.Lists.Methods, name, binding | AnyName)
            .Where(method => method.TypeArguments.Length == typeArguments.Length)
            .Select(method => typeArguments.Length == 0 ? method : method.MakeGenericMethod(typeArguments))
            .Where(method => method.Parameters.Length == given.Count && method.Parameters.All(Takes))
            .ToArray();
        if (Array.Exists(fitting, method => method.IsPublic))
            fitting = Array.FindAll(fitting, method => method.IsPublic);
        return fitting.Length == 1
            ? fitting[0]
            : throw new InvalidOperationException(
                (fitting.Length == 0 ? "No" : "More than one") + " method '" + name + "' of '" + type
                    + "' takes these arguments.");
    }
}
