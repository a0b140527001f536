using System.Reflection;
using System.Runtime.Emit;

namespace System.Linq.Expressions;

// Operators, in their built-in, overloaded and lifted forms.
internal sealed partial class LambdaCompiler
{
    private Local EmitBinary(BinaryExpression node)
    {
        ExpressionType applied = Operators.Applied(node.NodeType);
        switch (node.NodeType)
        {
            case ExpressionType.ArrayIndex:
                return PlaceOf(node).Load();
            case ExpressionType.Coalesce:
                return EmitCoalesce(node);
            case ExpressionType.AndAlso or ExpressionType.OrElse:
                return EmitShortCircuit(node);
            case ExpressionType.Assign:
                return Assign(PlaceOf(node.Left), Emit(node.Right));
            case ExpressionType kind when kind == applied:
                return Apply(kind, node.Method, node.Type, Emit(node.Left), Emit(node.Right));
        }
        Place place = PlaceOf(node.Left);
        Local result = Apply(
            applied, node.Method, node.Conversion?.Parameters[0].Type ?? node.Type, place.Load(), Emit(node.Right));
        return Assign(place, node.Conversion is null ? result : ApplyLambda(node.Conversion, result));
    }

    private Local EmitUnary(UnaryExpression node)
    {
        ExpressionType applied = Operators.Applied(node.NodeType);
        switch (node.NodeType)
        {
            case ExpressionType.Convert or ExpressionType.ConvertChecked or ExpressionType.Unbox:
                return EmitConversion(
                    Emit(node.Operand), node.Type, node.Method, node.NodeType == ExpressionType.ConvertChecked);
            case ExpressionType.TypeAs:
                return _il.Load(EmitCast(Emit(node.Operand), typeof(object)))
                    .Emit(Op.Isinst, TypeRules.Strip(node.Type)).Emit(Op.UnboxAny, node.Type).Save(node.Type);
            case ExpressionType.ArrayLength:
                return _il.Load(Emit(node.Operand)).Emit(Op.Ldlen).Emit(Op.ConvI4).Save(typeof(int));
            case ExpressionType.Quote:
                return EmitQuote(node);
            case ExpressionType.Throw:
                return EmitThrow(node);
            case ExpressionType kind when kind == applied:
                return Apply(kind, node.Method, node.Type, Emit(node.Operand));
        }
        Place place = PlaceOf(node.Operand);
        Local before = place.Load();
        Local after = Assign(place, Apply(applied, node.Method, node.Type, before));
        return node.NodeType is ExpressionType.PreIncrementAssign or ExpressionType.PreDecrementAssign ? after : before;
    }

    private Local Assign(Place place, Local value)
    {
        place.Store(value);
        return _il.Load(value).Save(place.Type);
    }

    private Local ApplyLambda(LambdaExpression lambda, Local argument) =>
        Call(Delegate.InvokeMethodOf(lambda.Type), EmitLambda(lambda), argument);

    private Local EmitCoalesce(BinaryExpression node)
    {
        Local left = Emit(node.Left);
        Local Present() => node.Conversion is null
            ? ConvertImplicitly(left, node.Type)
            : ApplyLambda(node.Conversion, ConvertImplicitly(left, node.Conversion.Parameters[0].Type));
        return Choose(HasValue(left), node.Type, Present, () => ConvertImplicitly(Emit(node.Right), node.Type));
    }

    /// <summary>The left operand decides alone if it is false for <c>AndAlso</c>, or true for <c>OrElse</c>.</summary>
    private Local EmitShortCircuit(BinaryExpression node)
    {
        bool isAnd = node.NodeType == ExpressionType.AndAlso;
        Local left = Emit(node.Left);
        MethodInfo test = node.Method is null
            ? null
            : Operators.Find(isAnd ? "op_False" : "op_True", left.Type)
                ?? throw Operators.Undefined(node.NodeType, left.Type);
        Local decides = Apply(isAnd ? ExpressionType.IsFalse : ExpressionType.IsTrue, test, typeof(bool), left);
        return Choose(decides, node.Type, () => left, () => node.Type == typeof(bool)
            ? Emit(node.Right)
            : Apply(isAnd ? ExpressionType.And : ExpressionType.Or, node.Method, node.Type, left, Emit(node.Right)));
    }

    private Local Apply(ExpressionType kind, MethodInfo method, Type result, params Local[] operands)
    {
        bool isLifted = operands.Where(
            (operand, i) =>
                TypeRules.IsNullable(operand.Type) && method?.Parameters[i].VariableType != operand.Type).Any();
        if (!isLifted)
            return method is null ? ApplyBuiltIn(kind, result, operands) : Call(method, Pass(method, operands));

        Local[] present = Array.ConvertAll(operands, HasValue);
        Local all = present.Length == 1 ? present[0] : ApplyBuiltIn(ExpressionType.And, typeof(bool), present);
        // A nullable struct with no operator of its own can only be compared with null.
        if (method is null
            && (!TypeRules.IsScalar(operands[0].Type) || !TypeRules.IsScalar(operands[operands.Length - 1].Type)))
            return ApplyToNull(kind, result, operands, present);
        Local Plain() =>
            EmitConversion(
                Apply(kind, method, TypeRules.Strip(result), Array.ConvertAll(operands, Unwrap)),
                result,
                null,
                isChecked: false);
        return Choose(all, result, Plain, () => ApplyToNull(kind, result, operands, present));
    }

    /// <summary>What a lifted operator gives when an operand is null.</summary>
    private Local ApplyToNull(ExpressionType kind, Type result, Local[] operands, Local[] present)
    {
        if (result == typeof(bool) && kind is ExpressionType.Equal or ExpressionType.NotEqual)
            return ApplyBuiltIn(kind, result, present);
        if (result != typeof(bool?) || kind is not (ExpressionType.And or ExpressionType.Or))
            return EmitDefault(result);
        // In three-valued logic, one operand may decide even so.
        Local known = Choose(present[0], result, () => operands[0], () => operands[1]);
        Local decides = Apply(
            kind == ExpressionType.And ? ExpressionType.IsFalse : ExpressionType.IsTrue, null, typeof(bool), known);
        return Choose(decides, result, () => known, () => EmitDefault(result));
    }

    private Local[] Pass(MethodInfo method, params Local[] operands) =>
        Array.ConvertAll(
            method.Parameters,
            parameter =>
                parameter.ParameterType.IsByRef
                    ? PlaceIn(operands[parameter.Position]).Address()
                    : operands[parameter.Position]);

    private Local ApplyBuiltIn(ExpressionType kind, Type result, params Local[] operands)
    {
        Type type = operands[0].Type;
        bool isChecked =
            kind is ExpressionType.AddChecked or ExpressionType.SubtractChecked or ExpressionType.MultiplyChecked;
        switch (kind)
        {
            case ExpressionType.UnaryPlus or ExpressionType.IsTrue:
                return operands[0];
            case ExpressionType.IsFalse or ExpressionType.Not when type == typeof(bool):
                return _il.Load(operands).Int32(0).Emit(Op.Ceq).Save(result);
            case ExpressionType.Increment or ExpressionType.Decrement:
                return ApplyBuiltIn(
                    kind == ExpressionType.Increment ? ExpressionType.Add : ExpressionType.Subtract,
                    result,
                    operands[0],
                    EmitConstant(Convert.ChangeType(1, type), type));
            case ExpressionType.NegateChecked when !TypeRules.IsFloat(type):
                return ApplyBuiltIn(ExpressionType.SubtractChecked, result, EmitDefault(type), operands[0]);
        }
        _il.Load(operands);
        if (kind is ExpressionType.LeftShift or ExpressionType.RightShift)
            _il.Int32(((RuntimeType)type).Size == 8 ? 63 : 31).Emit(Op.And);
        _il.Emit(Instruction(kind, TypeRules.IsUnsigned(type), TypeRules.IsFloat(type)));
        if (kind is ExpressionType.NotEqual or ExpressionType.LessThanOrEqual or ExpressionType.GreaterThanOrEqual)
            _il.Int32(0).Emit(Op.Ceq);
        // Small integers are computed in 32 bits, so overflow shows only when the result is narrowed.
        return isChecked && ((RuntimeType)type).Size < 4
            ? ConvertNumber(_il.Save(typeof(int)), result, isChecked: true)
            : _il.Save(result);
    }

    /// <summary>For <c>!=</c>, <c>&lt;=</c> and <c>&gt;=</c>, the test of the opposite, which NaN must pass.</summary>
    private static Op Instruction(ExpressionType kind, bool isUnsigned, bool isFloat) => kind switch
    {
        ExpressionType.AddChecked when !isFloat => isUnsigned ? Op.AddOvfUn : Op.AddOvf,
        ExpressionType.SubtractChecked when !isFloat => isUnsigned ? Op.SubOvfUn : Op.SubOvf,
        ExpressionType.MultiplyChecked when !isFloat => isUnsigned ? Op.MulOvfUn : Op.MulOvf,
        ExpressionType.Add or ExpressionType.AddChecked => Op.Add,
        ExpressionType.Subtract or ExpressionType.SubtractChecked => Op.Sub,
        ExpressionType.Multiply or ExpressionType.MultiplyChecked => Op.Mul,
        ExpressionType.Divide => isUnsigned ? Op.DivUn : Op.Div,
        ExpressionType.Modulo => isUnsigned ? Op.RemUn : Op.Rem,
        ExpressionType.And => Op.And,
        ExpressionType.Or => Op.Or,
        ExpressionType.ExclusiveOr => Op.Xor,
        ExpressionType.LeftShift => Op.Shl,
        ExpressionType.RightShift => isUnsigned ? Op.ShrUn : Op.Shr,
        ExpressionType.Negate or ExpressionType.NegateChecked => Op.Neg,
        ExpressionType.Not or ExpressionType.OnesComplement => Op.Not,
        ExpressionType.LessThan => isUnsigned ? Op.CltUn : Op.Clt,
        ExpressionType.GreaterThan => isUnsigned ? Op.CgtUn : Op.Cgt,
        ExpressionType.LessThanOrEqual => isUnsigned || isFloat ? Op.CgtUn : Op.Cgt,
        ExpressionType.GreaterThanOrEqual => isUnsigned || isFloat ? Op.CltUn : Op.Clt,
        _ => Op.Ceq,
    };
}
