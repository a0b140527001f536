using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

// Lambdas, and the delegate types that they take when none is given.
public abstract partial class Expression
{
    private const int MaximumParameters = 16;

    public static Expression<TDelegate> Lambda<TDelegate>(Expression body, params ParameterExpression[]? parameters) =>
        Lambda<TDelegate>(body, null, false, parameters);

    public static Expression<TDelegate> Lambda<TDelegate>(
        Expression body, IEnumerable<ParameterExpression>? parameters) =>
        Lambda<TDelegate>(body, null, false, parameters);

    public static Expression<TDelegate> Lambda<TDelegate>(
        Expression body, bool tailCall, params ParameterExpression[]? parameters) =>
        Lambda<TDelegate>(body, null, tailCall, parameters);

    public static Expression<TDelegate> Lambda<TDelegate>(
        Expression body, bool tailCall, IEnumerable<ParameterExpression>? parameters) =>
        Lambda<TDelegate>(body, null, tailCall, parameters);

    public static Expression<TDelegate> Lambda<TDelegate>(
        Expression body, string? name, IEnumerable<ParameterExpression>? parameters) =>
        Lambda<TDelegate>(body, name, false, parameters);

    public static LambdaExpression Lambda(Expression body, params ParameterExpression[]? parameters) =>
        Lambda(body, null, false, parameters);

    public static LambdaExpression Lambda(Expression body, IEnumerable<ParameterExpression>? parameters) =>
        Lambda(body, null, false, parameters);

    public static LambdaExpression Lambda(Expression body, bool tailCall, params ParameterExpression[]? parameters) =>
        Lambda(body, null, tailCall, parameters);

    public static LambdaExpression Lambda(
        Expression body, bool tailCall, IEnumerable<ParameterExpression>? parameters) =>
        Lambda(body, null, tailCall, parameters);

    public static LambdaExpression Lambda(
        Expression body, string? name, IEnumerable<ParameterExpression>? parameters) =>
        Lambda(body, name, false, parameters);

    public static LambdaExpression Lambda(
        Type delegateType, Expression body, params ParameterExpression[]? parameters) =>
        Lambda(delegateType, body, null, false, parameters);

    public static LambdaExpression Lambda(
        Type delegateType, Expression body, IEnumerable<ParameterExpression>? parameters) =>
        Lambda(delegateType, body, null, false, parameters);

    public static LambdaExpression Lambda(
        Type delegateType, Expression body, bool tailCall, params ParameterExpression[]? parameters) =>
        Lambda(delegateType, body, null, tailCall, parameters);

    public static LambdaExpression Lambda(
        Type delegateType, Expression body, bool tailCall, IEnumerable<ParameterExpression>? parameters) =>
        Lambda(delegateType, body, null, tailCall, parameters);

    public static LambdaExpression Lambda(
        Type delegateType, Expression body, string? name, IEnumerable<ParameterExpression>? parameters) =>
        Lambda(delegateType, body, name, false, parameters);

    public static Expression<TDelegate> Lambda<TDelegate>(
        Expression body, string? name, bool tailCall, IEnumerable<ParameterExpression>? parameters)
    {
        MethodInfo invoke = Delegate.InvokeMethodOf(typeof(TDelegate));
        ReadOnlyCollection<ParameterExpression> declared = Check.Declarations(parameters, nameof(parameters));
        bool fits = declared.Count == invoke.Parameters.Length && Array.TrueForAll(invoke.Parameters, parameter =>
            declared[parameter.Position].IsByRef == parameter.ParameterType.IsByRef
                && TypeRules.Passes(parameter.VariableType, declared[parameter.Position].Type));
        if (!fits)
            throw new ArgumentException("The parameters are not those of '" + typeof(TDelegate) + "'.");
        return new Expression<TDelegate>(Check.Result(body, invoke.ReturnType, nameof(body)), name, tailCall, declared);
    }

    public static LambdaExpression Lambda(
        Expression body, string? name, bool tailCall, IEnumerable<ParameterExpression>? parameters)
    {
        ReadOnlyCollection<ParameterExpression> declared = Check.List(parameters, nameof(parameters));
        IEnumerable<Type> types =
            declared.Select(parameter => parameter.IsByRef ? parameter.Type.MakeByRefType() : parameter.Type);
        return Lambda(
            GetDelegateType(types.Append(Check.NotNull(body, nameof(body)).Type).ToArray()),
            body,
            name,
            tailCall,
            declared);
    }

    public static LambdaExpression Lambda(
        Type delegateType, Expression body, string? name, bool tailCall, IEnumerable<ParameterExpression>? parameters)
    {
        Type[] signature =
            { typeof(Expression), typeof(string), typeof(bool), typeof(IEnumerable<ParameterExpression>) };
        MethodInfo typed = typeof(Expression).GetMethod(nameof(Lambda), 1, signature)
            .MakeGenericMethod(Check.ValueType(delegateType, nameof(delegateType)));
        return (LambdaExpression)typed.Invoke(
            null, BindingFlags.DoNotWrapExceptions, null, new object[] { body, name, tailCall, parameters }, null);
    }

    public static Type GetFuncType(params Type[]? typeArgs) => Instantiate("System.Func`", typeArgs);

    public static Type GetActionType(params Type[]? typeArgs) =>
        typeArgs?.Length == 0 ? typeof(Action) : Instantiate("System.Action`", typeArgs);

    public static bool TryGetFuncType(Type[] typeArgs, [NotNullWhen(true)] out Type? funcType) =>
        (funcType = typeArgs is [_, ..] && Fits(typeArgs, MaximumParameters + 1) ? GetFuncType(typeArgs) : null)
        != null;

    public static bool TryGetActionType(Type[] typeArgs, [NotNullWhen(true)] out Type? actionType) =>
        (actionType = typeArgs != null && Fits(typeArgs, MaximumParameters) ? GetActionType(typeArgs) : null) != null;

    /// <summary>The <c>Func</c> or <c>Action</c> for these parameter types and then a return type.</summary>
    public static Type GetDelegateType(params Type[] typeArgs)
    {
        if (!Fits(Check.NotNull(typeArgs, nameof(typeArgs)), MaximumParameters + 1))
            throw new NotSupportedException(
                "No Func or Action has this signature, and delegate types cannot be made at run time; name one.");
        return typeArgs.LastOrDefault() == typeof(void)
            ? GetActionType(typeArgs.Take(typeArgs.Length - 1).ToArray())
            : GetFuncType(typeArgs);
    }

    private static bool Fits(Type[] typeArgs, int most) =>
        typeArgs.Length <= most && !Array.Exists(typeArgs, type => type?.IsByRef == true);

    private static Type Instantiate(string prefix, Type[] typeArgs) =>
        typeof(Action)
            .Assembly.GetType(prefix + Check.NotNull(typeArgs, nameof(typeArgs)).Length)?.MakeGenericType(typeArgs)
        ?? throw new ArgumentException(
            "No delegate type takes " + typeArgs.Length + " type arguments.", nameof(typeArgs));
}
