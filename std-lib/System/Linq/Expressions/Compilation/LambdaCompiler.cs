using System.Reflection;
using System.Runtime;
using System.Runtime.Emit;

namespace System.Linq.Expressions;

/// <summary>
/// Compiles a lambda to IL. Every node leaves its value in a local of its own and the stack empty, so handlers and
/// jumps may stand anywhere; the JIT removes the copies.
/// </summary>
internal sealed partial class LambdaCompiler
{
    private const BindingFlags Internal = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private readonly MethodWriter _il = new();
    private readonly List<object> _constants = new();
    private readonly HashSet<ParameterExpression> _captured;

    // The variables in scope, innermost last. Each local holds the value, a box of it, or a reference to it.
    private readonly List<(ParameterExpression Variable, Local Storage)> _scope = new();

    private LambdaCompiler(LambdaExpression lambda) => _captured = CapturedVariables.In(lambda.Body);

    internal static CompiledLambda Compile(LambdaExpression lambda, ParameterExpression[] captured)
    {
        Members.PermitMethod(Delegate.InvokeMethodOf(lambda.Type)._id, isInExpression: true);
        var compiler = new LambdaCompiler(lambda);
        MethodWriter il = compiler._il;
        for (int i = 0; i < captured.Length; i++)
        {
            Local box = il.Argument(0).Int32(i + 1).Emit(Op.Ldelem, typeof(object))
                .Emit(Op.UnboxAny, BoxType(captured[i])).Save(BoxType(captured[i]));
            compiler._scope.Add((captured[i], box));
        }
        Type[] types = ParameterInfo.TypesOf(Delegate.InvokeMethodOf(lambda.Type).Parameters);
        for (int i = 0; i < types.Length; i++)
            compiler.Declare(
                lambda.Parameters[i], il.Argument(i + 1).Save(types[i].IsByRef ? types[i] : lambda.Parameters[i].Type));

        Local result = compiler.Emit(lambda.Body);
        (lambda.ReturnType == typeof(void) ? il : il.Load(result)).Emit(Op.Ret);
        int method = il.Define(typeof(CompiledLambda), lambda.ReturnType, types.Prepend(typeof(object[])).ToArray());
        return new CompiledLambda(lambda.Type, Members.Entry(method), compiler._constants.ToArray());
    }

    private static Type BoxType(ParameterExpression variable) => typeof(StrongBox<>).MakeGenericType(variable.Type);

    /// <summary>Evaluates a node. The result is null if the node's type is <c>void</c>.</summary>
    private Local Emit(Expression node) => node switch
    {
        ParameterExpression or MemberExpression or IndexExpression => PlaceOf(node).Load(),
        ConstantExpression constant => EmitConstant(constant.Value, node.Type),
        DefaultExpression => EmitDefault(node.Type),
        BinaryExpression binary => EmitBinary(binary),
        UnaryExpression unary => EmitUnary(unary),
        TypeBinaryExpression test => EmitTypeTest(test),
        MethodCallExpression call => EmitCall(call.Method, ReceiverOf(call.Object), call.Arguments),
        InvocationExpression invocation => EmitInvocation(invocation),
        NewExpression creation =>
            creation.Constructor is null
                ? EmitDefault(node.Type)
                : EmitCall(creation.Constructor, null, creation.Arguments),
        NewArrayExpression array => EmitNewArray(array),
        MemberInitExpression init => Initialize(init.NewExpression, place => EmitBindings(place, init.Bindings)),
        ListInitExpression init => Initialize(init.NewExpression, place => EmitInitializers(place, init.Initializers)),
        LambdaExpression lambda => EmitLambda(lambda),
        BlockExpression block => EmitBlock(block),
        ConditionalExpression choice =>
            Choose(Emit(choice.Test), node.Type, () => Emit(choice.IfTrue), () => Emit(choice.IfFalse)),
        SwitchExpression choice => EmitSwitch(choice),
        LoopExpression loop => EmitLoop(loop),
        LabelExpression label => EmitLabel(label),
        GotoExpression jump => EmitGoto(jump),
        TryExpression attempt => EmitTry(attempt),
        _ => Emit(node.ReduceAndCheck()),
    };

    private Local[] EmitAll(IEnumerable<Expression> nodes) => nodes.Select(Emit).ToArray();

    private Local EmitDefault(Type type)
    {
        Local local = _il.NewLocal(type);
        if (local is not null)
            _il.Address(local).Emit(Op.Initobj, type);
        return local;
    }

    private Local EmitConstant(object value, Type type)
    {
        if (value is null)
            return EmitDefault(type);
        if (TypeRules.IsNullable(type))
            return Wrap(EmitConstant(value, TypeRules.Strip(type)));
        if (TypeRules.IsFloat(type))
            return _il.Double(Convert.ToDouble(value)).Save(type);
        if (TypeRules.IsScalar(type))
        {
            int size = ((RuntimeType)type).Size;
            ulong bits = IntegerBits.Read(ref BoxedData.Of(value), size);
            return (size == 8 ? _il.Int64((long)bits) : _il.Int32((int)bits)).Save(type);
        }
        _constants.Add(value);
        _il.Argument(0).Int32(0).Emit(Op.Ldelem, typeof(object)).Emit(Op.UnboxAny, typeof(object[]));
        return _il.Int32(_constants.Count - 1).Emit(Op.Ldelem, typeof(object)).Emit(Op.UnboxAny, type).Save(type);
    }

    /// <summary>Brings a variable into scope, with its first value.</summary>
    private void Declare(ParameterExpression variable, Local value)
    {
        if (_captured.Contains(variable))
        {
            if (variable.IsByRef)
                throw new InvalidOperationException(
                    "A nested lambda cannot use the ref parameter '" + variable.Name + "'.");
            value = Call(BoxType(variable).GetConstructor(new[] { variable.Type }), value);
        }
        _scope.Add((variable, value));
    }

    private Local StorageOf(ParameterExpression variable) =>
        _scope.FindLast(entry => entry.Variable == variable).Storage
        ?? throw new InvalidOperationException(
            "The variable '" + variable.Name + "' of type '" + variable.Type + "' is used where it is not declared.");

    private Local EmitLambda(LambdaExpression lambda)
    {
        ParameterExpression[] captured = FreeVariables.Of(lambda);
        Local code = EmitConstant(Compile(lambda, captured), typeof(CompiledLambda));
        return EmitCast(
            Call(
                typeof(CompiledLambda).GetMethod(nameof(CompiledLambda.Bind), Internal),
                code,
                EmitEnvironment(captured)),
            lambda.Type);
    }

    private Local EmitQuote(UnaryExpression node)
    {
        ParameterExpression[] captured = FreeVariables.Of(node.Operand);
        Local tree = EmitConstant(node.Operand, node.Type);
        MethodInfo quote = typeof(CompiledLambda).GetMethod(nameof(CompiledLambda.Quote), Internal);
        return captured.Length == 0
            ? tree
            : EmitCast(
                Call(quote, tree, EmitConstant(captured, captured.GetType()), EmitEnvironment(captured)), node.Type);
    }

    private Local EmitEnvironment(ParameterExpression[] captured) =>
        NewVector(typeof(object), captured.Select(StorageOf).Prepend(EmitDefault(typeof(object))).ToArray());
}
