using System.Runtime.Emit;

namespace System.Linq.Expressions;

// Blocks, choices, jumps and handlers. A jump to a label is a `leave`, which is right both inside a handler and
// outside one.
internal sealed partial class LambdaCompiler
{
    private readonly Dictionary<LabelTarget, JumpTarget> _labels = new();
    private int _catchDepth;

    private Local Choose(Local condition, Type type, Func<Local> ifTrue, Func<Local> ifFalse)
    {
        Local result = _il.NewLocal(type);
        JumpTarget otherwise = _il.NewTarget();
        JumpTarget end = _il.NewTarget();
        _il.Load(condition).Emit(Op.Brfalse, otherwise);
        _il.Move(ifTrue(), result).Emit(Op.Br, end).Mark(otherwise);
        _il.Move(ifFalse(), result).Mark(end);
        return result;
    }

    private Local EmitBlock(BlockExpression node)
    {
        foreach (LabelExpression label in node.Expressions.OfType<LabelExpression>())
            Renew(label.Target);
        foreach (ParameterExpression variable in node.Variables)
            Declare(variable, EmitDefault(variable.Type));
        Local last = EmitAll(node.Expressions).LastOrDefault();
        _scope.RemoveRange(_scope.Count - node.Variables.Count, node.Variables.Count);
        return node.Type == typeof(void) ? null : _il.Load(last).Save(node.Type);
    }

    private Local EmitSwitch(SwitchExpression node)
    {
        Local value = Emit(node.SwitchValue);
        Local result = _il.NewLocal(node.Type);
        JumpTarget end = _il.NewTarget();
        JumpTarget[] bodies = node.Cases.Select(item => _il.NewTarget()).ToArray();
        for (int i = 0; i < bodies.Length; i++)
        {
            foreach (Expression test in node.Cases[i].TestValues)
                _il.Load(Apply(ExpressionType.Equal, node.Comparison, typeof(bool), value, Emit(test)))
                    .Emit(Op.Brtrue, bodies[i]);
        }
        _il.Move(Emit(node.DefaultBody ?? Expression.Empty()), result);
        for (int i = 0; i < bodies.Length; i++)
            _il.Emit(Op.Br, end).Mark(bodies[i]).Move(Emit(node.Cases[i].Body), result);
        _il.Mark(end);
        return result;
    }

    private JumpTarget TargetOf(LabelTarget label)
    {
        if (!_labels.TryGetValue(label, out JumpTarget target))
        {
            _labels[label] = target = _il.NewTarget();
            target.Value = _il.NewLocal(label.Type);
        }
        return target;
    }

    /// <summary>A subtree may appear more than once, and then each copy has labels of its own.</summary>
    private JumpTarget Renew(LabelTarget label)
    {
        if (TargetOf(label).Offset >= 0)
            _labels.Remove(label);
        return TargetOf(label);
    }

    private Local EmitLoop(LoopExpression node)
    {
        JumpTarget start = Renew(node.ContinueLabel ?? Expression.Label());
        JumpTarget end = Renew(node.BreakLabel ?? Expression.Label());
        _il.Mark(start);
        Emit(node.Body);
        _il.Emit(Op.Br, start).Mark(end);
        return end.Value;
    }

    private Local EmitLabel(LabelExpression node)
    {
        JumpTarget target = Renew(node.Target);
        _il.Move(Emit(node.DefaultValue ?? Expression.Empty()), target.Value).Mark(target);
        return target.Value;
    }

    private Local EmitGoto(GotoExpression node)
    {
        JumpTarget target = TargetOf(node.Target);
        _il.Move(Emit(node.Value ?? Expression.Empty()), target.Value).Emit(Op.Leave, target);
        return _il.NewLocal(node.Type);
    }

    private Local EmitThrow(UnaryExpression node)
    {
        if (node.Operand is not null)
            _il.Load(Emit(node.Operand)).Emit(Op.Throw);
        else
            _il.Emit(
                _catchDepth > 0
                    ? Op.Rethrow
                    : throw new InvalidOperationException("A rethrow must be inside a catch block."));
        return _il.NewLocal(node.Type);
    }

    private Local EmitTry(TryExpression node)
    {
        Local result = _il.NewLocal(node.Type);
        JumpTarget end = _il.NewTarget();
        int start = _il.Offset;
        int bodyEnd = _il.Move(Emit(node.Body), result).Emit(Op.Leave, end).Offset;
        foreach (CatchBlock handler in node.Handlers)
            EmitCatch(handler, start, bodyEnd, result, end);
        if ((node.Finally ?? node.Fault) is Expression cleanup)
        {
            int cleanupStart = _il.Offset;
            Emit(cleanup);
            _il.Emit(Op.Endfinally).EndHandler(
                node.Fault is null ? MethodWriter.Handler.Finally : MethodWriter.Handler.Fault,
                start,
                cleanupStart,
                cleanupStart,
                0);
        }
        _il.Mark(end);
        return result;
    }

    private void EmitCatch(CatchBlock node, int tryStart, int tryEnd, Local result, JumpTarget end)
    {
        int filterStart = _il.Offset;
        int handlerStart = filterStart;
        ParameterExpression variable = node.Variable ?? Expression.Variable(node.Test);
        Local exception = (node.Filter is null ? _il : _il.Emit(Op.Isinst, node.Test)).Save(node.Test);
        Declare(variable, exception);
        if (node.Filter is not null)
        {
            Local accepts =
                Choose(HasValue(exception), typeof(bool), () => Emit(node.Filter), () => EmitDefault(typeof(bool)));
            handlerStart = _il.Load(accepts).Emit(Op.Endfilter).Offset;
            _il.Emit(Op.Pop);
        }
        _catchDepth++;
        _il.Move(Emit(node.Body), result).Emit(Op.Leave, end);
        _catchDepth--;
        _scope.RemoveAt(_scope.Count - 1);
        if (node.Filter is null)
            _il.EndHandler(MethodWriter.Handler.Catch, tryStart, tryEnd, handlerStart, MethodWriter.TokenOf(node.Test));
        else
            _il.EndHandler(MethodWriter.Handler.Filter, tryStart, tryEnd, handlerStart, filterStart);
    }
}
