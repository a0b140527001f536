using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

// Blocks, choices and handlers.
public abstract partial class Expression
{
    public static BlockExpression Block(Expression arg0, Expression arg1) => Block(new[] { arg0, arg1 });

    public static BlockExpression Block(Expression arg0, Expression arg1, Expression arg2) =>
        Block(new[] { arg0, arg1, arg2 });

    public static BlockExpression Block(Expression arg0, Expression arg1, Expression arg2, Expression arg3) =>
        Block(new[] { arg0, arg1, arg2, arg3 });

    public static BlockExpression Block(
        Expression arg0, Expression arg1, Expression arg2, Expression arg3, Expression arg4) =>
        Block(new[] { arg0, arg1, arg2, arg3, arg4 });

    public static BlockExpression Block(params Expression[] expressions) => Block((IEnumerable<Expression>)expressions);

    public static BlockExpression Block(Type type, params Expression[] expressions) =>
        Block(type, (IEnumerable<Expression>)expressions);

    public static BlockExpression Block(IEnumerable<ParameterExpression>? variables, params Expression[] expressions) =>
        Block(variables, (IEnumerable<Expression>)expressions);

    public static BlockExpression Block(
        Type type, IEnumerable<ParameterExpression>? variables, params Expression[] expressions) =>
        Block(type, variables, (IEnumerable<Expression>)expressions);

    public static BlockExpression Block(IEnumerable<Expression> expressions) =>
        Block(Array.Empty<ParameterExpression>(), expressions);

    public static BlockExpression Block(Type type, IEnumerable<Expression> expressions) =>
        Block(type, null, expressions);

    public static BlockExpression Block(
        IEnumerable<ParameterExpression>? variables, IEnumerable<Expression> expressions) =>
        MakeBlock(null, variables, expressions);

    public static BlockExpression Block(
        Type type, IEnumerable<ParameterExpression>? variables, IEnumerable<Expression> expressions) =>
        MakeBlock(Check.ValueType(type, nameof(type)), variables, expressions);

    public static ConditionalExpression IfThen(Expression test, Expression ifTrue) => IfThenElse(test, ifTrue, Empty());

    public static ConditionalExpression IfThenElse(Expression test, Expression ifTrue, Expression ifFalse) =>
        Condition(test, ifTrue, ifFalse, typeof(void));

    public static ConditionalExpression Condition(Expression test, Expression ifTrue, Expression ifFalse) =>
        Condition(test, ifTrue, ifFalse, ResultType(null, Check.List(new[] { ifTrue, ifFalse }, nameof(ifTrue))));

    public static ConditionalExpression Condition(Expression test, Expression ifTrue, Expression ifFalse, Type type) =>
        new ConditionalExpression(
            Check.ValueType(type, nameof(type)),
            Check.As(test, typeof(bool), nameof(test)),
            Check.Result(ifTrue, type, nameof(ifTrue)),
            Check.Result(ifFalse, type, nameof(ifFalse)));

    public static SwitchCase SwitchCase(Expression body, params Expression[] testValues) =>
        SwitchCase(body, (IEnumerable<Expression>)testValues);

    public static SwitchCase SwitchCase(Expression body, IEnumerable<Expression> testValues) =>
        new SwitchCase(Check.Readable(body, nameof(body)), Check.List(testValues, nameof(testValues)));

    public static SwitchExpression Switch(Expression switchValue, params SwitchCase[]? cases) =>
        Switch(switchValue, null, null, cases);

    public static SwitchExpression Switch(
        Expression switchValue, Expression? defaultBody, params SwitchCase[]? cases) =>
        Switch(switchValue, defaultBody, null, cases);

    public static SwitchExpression Switch(
        Expression switchValue, Expression? defaultBody, MethodInfo? comparison, params SwitchCase[]? cases) =>
        Switch(switchValue, defaultBody, comparison, (IEnumerable<SwitchCase>)cases);

    public static SwitchExpression Switch(
        Type? type, Expression switchValue, Expression? defaultBody, MethodInfo? comparison,
        params SwitchCase[]? cases) =>
        Switch(type, switchValue, defaultBody, comparison, (IEnumerable<SwitchCase>)cases);

    public static SwitchExpression Switch(
        Expression switchValue, Expression? defaultBody, MethodInfo? comparison, IEnumerable<SwitchCase>? cases) =>
        Switch(null, switchValue, defaultBody, comparison, cases);

    public static CatchBlock Catch(Type type, Expression body) => MakeCatchBlock(type, null, body, null);

    public static CatchBlock Catch(Type type, Expression body, Expression? filter) =>
        MakeCatchBlock(type, null, body, filter);

    public static CatchBlock Catch(ParameterExpression variable, Expression body) => Catch(variable, body, null);

    public static CatchBlock Catch(ParameterExpression variable, Expression body, Expression? filter) =>
        MakeCatchBlock(Check.NotNull(variable, nameof(variable)).Type, variable, body, filter);

    public static TryExpression TryCatch(Expression body, params CatchBlock[]? handlers) =>
        MakeTry(null, body, null, null, handlers);

    public static TryExpression TryCatchFinally(Expression body, Expression? @finally, params CatchBlock[]? handlers) =>
        MakeTry(null, body, @finally, null, handlers);

    public static TryExpression TryFinally(Expression body, Expression? @finally) =>
        MakeTry(null, body, @finally, null, null);

    public static TryExpression TryFault(Expression body, Expression? fault) => MakeTry(null, body, null, fault, null);

    public static SwitchExpression Switch(
        Type? type, Expression switchValue, Expression? defaultBody, MethodInfo? comparison,
        IEnumerable<SwitchCase>? cases)
    {
        ReadOnlyCollection<SwitchCase> list = Check.List(cases, nameof(cases));
        foreach (Expression test in list.SelectMany(item => item.TestValues))
        {
            Expression value = comparison is null
                ? Check.As(test, Check.NotNull(switchValue, nameof(switchValue)).Type, nameof(cases))
                : test;
            comparison = Equal(switchValue, value, false, comparison).Method;
        }
        // With no default, nothing gives a value when no case matches.
        IEnumerable<Expression> bodies = list.Select(item => item.Body);
        type = ResultType(type, defaultBody is null ? bodies : bodies.Append(defaultBody));
        Check.Result(defaultBody ?? Empty(), type, nameof(defaultBody));
        return new SwitchExpression(
            type, Check.Readable(switchValue, nameof(switchValue)), defaultBody, comparison, list);
    }

    public static CatchBlock MakeCatchBlock(
        Type type, ParameterExpression? variable, Expression body, Expression? filter)
    {
        if (variable is not null && (variable.Type != type || variable.IsByRef))
            throw new ArgumentException("The variable is not of the type that is caught.", nameof(variable));
        return new CatchBlock(
            Check.VariableType(type, nameof(type)),
            variable,
            Check.Readable(body, nameof(body)),
            filter is null ? null : Check.As(filter, typeof(bool), nameof(filter)));
    }

    public static TryExpression MakeTry(
        Type? type, Expression body, Expression? @finally, Expression? fault, IEnumerable<CatchBlock>? handlers)
    {
        ReadOnlyCollection<CatchBlock> list = Check.List(handlers, nameof(handlers));
        if (fault is not null == (@finally is not null || list.Count > 0))
            throw new ArgumentException(
                "A try needs either a fault block alone, or handlers, a finally block or both.");
        type = ResultType(type, list.Select(handler => handler.Body).Prepend(Check.Readable(body, nameof(body))));
        return new TryExpression(type, body, @finally, fault, list);
    }

    private static BlockExpression MakeBlock(
        Type type, IEnumerable<ParameterExpression> variables, IEnumerable<Expression> expressions)
    {
        ReadOnlyCollection<Expression> list =
            Check.List(Check.NotNull(expressions, nameof(expressions)), nameof(expressions));
        ReadOnlyCollection<ParameterExpression> declared = Check.Declarations(variables, nameof(variables));
        if (declared.Any(variable => variable.IsByRef))
            throw new ArgumentException("A block's variable cannot be a reference.", nameof(variables));
        return new BlockExpression(ResultType(type, new[] { list.LastOrDefault() ?? Empty() }), declared, list);
    }

    /// <summary>
    /// The type that is given, which every branch must suit; or else the one type that they all have.
    /// </summary>
    private static Type ResultType(Type type, IEnumerable<Expression> branches)
    {
        Type result = type ?? branches.FirstOrDefault()?.Type ?? typeof(void);
        foreach (Expression branch in branches)
        {
            if (type is null ? branch.Type != result : type != typeof(void) && !TypeRules.Passes(branch.Type, type))
                throw new ArgumentException(
                    "A branch is of type '" + branch.Type + "', where a '" + result + "' is needed.");
        }
        return result;
    }
}
