namespace System.Linq.Expressions;

// Labels, jumps and loops.
public abstract partial class Expression
{
    public static LabelTarget Label() => Label(typeof(void), null);

    public static LabelTarget Label(string? name) => Label(typeof(void), name);

    public static LabelTarget Label(Type type) => Label(type, null);

    public static LabelTarget Label(Type type, string? name) =>
        new LabelTarget(Check.ValueType(type, nameof(type)), name);

    public static LabelExpression Label(LabelTarget target) => Label(target, null);

    public static LabelExpression Label(LabelTarget target, Expression? defaultValue) =>
        new LabelExpression(target, ValueFor(target, defaultValue));

    public static LoopExpression Loop(Expression body) => Loop(body, null, null);

    public static LoopExpression Loop(Expression body, LabelTarget? @break) => Loop(body, @break, null);

    public static GotoExpression Goto(LabelTarget target) =>
        MakeGoto(GotoExpressionKind.Goto, target, null, typeof(void));

    public static GotoExpression Goto(LabelTarget target, Type type) =>
        MakeGoto(GotoExpressionKind.Goto, target, null, type);

    public static GotoExpression Goto(LabelTarget target, Expression? value) =>
        MakeGoto(GotoExpressionKind.Goto, target, value, typeof(void));

    public static GotoExpression Goto(LabelTarget target, Expression? value, Type type) =>
        MakeGoto(GotoExpressionKind.Goto, target, value, type);

    public static GotoExpression Return(LabelTarget target) =>
        MakeGoto(GotoExpressionKind.Return, target, null, typeof(void));

    public static GotoExpression Return(LabelTarget target, Type type) =>
        MakeGoto(GotoExpressionKind.Return, target, null, type);

    public static GotoExpression Return(LabelTarget target, Expression? value) =>
        MakeGoto(GotoExpressionKind.Return, target, value, typeof(void));

    public static GotoExpression Return(LabelTarget target, Expression? value, Type type) =>
        MakeGoto(GotoExpressionKind.Return, target, value, type);

    public static GotoExpression Break(LabelTarget target) =>
        MakeGoto(GotoExpressionKind.Break, target, null, typeof(void));

    public static GotoExpression Break(LabelTarget target, Type type) =>
        MakeGoto(GotoExpressionKind.Break, target, null, type);

    public static GotoExpression Break(LabelTarget target, Expression? value) =>
        MakeGoto(GotoExpressionKind.Break, target, value, typeof(void));

    public static GotoExpression Break(LabelTarget target, Expression? value, Type type) =>
        MakeGoto(GotoExpressionKind.Break, target, value, type);

    public static GotoExpression Continue(LabelTarget target) =>
        MakeGoto(GotoExpressionKind.Continue, target, null, typeof(void));

    public static GotoExpression Continue(LabelTarget target, Type type) =>
        MakeGoto(GotoExpressionKind.Continue, target, null, type);

    public static GotoExpression MakeGoto(GotoExpressionKind kind, LabelTarget target, Expression? value, Type type) =>
        new GotoExpression(Check.ValueType(type, nameof(type)), kind, target, ValueFor(target, value));

    public static LoopExpression Loop(Expression body, LabelTarget? @break, LabelTarget? @continue)
    {
        if (@continue is not null)
            ValueFor(@continue, null);
        return new LoopExpression(Check.Readable(body, nameof(body)), @break, @continue);
    }

    private static Expression ValueFor(LabelTarget target, Expression value)
    {
        Expression result = Check.Result(value ?? Empty(), Check.NotNull(target, nameof(target)).Type, nameof(value));
        return value is null ? null : result;
    }
}
