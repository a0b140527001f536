using System.Reflection;
using System.Runtime.Emit;

namespace System.Linq.Expressions;

// Conversions, nullable values and tests of type.
internal sealed partial class LambdaCompiler
{
    // Indexed by the target's type code, from Char on: unchecked, checked, and checked from an unsigned source.
    private static readonly Op[,] s_integerConversions =
    {
        { Op.ConvU2, Op.ConvOvfU2, Op.ConvOvfU2Un },
        { Op.ConvI1, Op.ConvOvfI1, Op.ConvOvfI1Un },
        { Op.ConvU1, Op.ConvOvfU1, Op.ConvOvfU1Un },
        { Op.ConvI2, Op.ConvOvfI2, Op.ConvOvfI2Un },
        { Op.ConvU2, Op.ConvOvfU2, Op.ConvOvfU2Un },
        { Op.ConvI4, Op.ConvOvfI4, Op.ConvOvfI4Un },
        { Op.ConvU4, Op.ConvOvfU4, Op.ConvOvfU4Un },
        { Op.ConvI8, Op.ConvOvfI8, Op.ConvOvfI8Un },
        { Op.ConvU8, Op.ConvOvfU8, Op.ConvOvfU8Un },
    };

    private Local EmitConversion(Local value, Type type, MethodInfo method, bool isChecked)
    {
        if (value is null || (method is null && value.Type == type))
            return value;
        if (method is null && (!value.Type.IsValueType || !type.IsValueType))
            return EmitCast(value, type);
        if (Operators.IsLifted(value.Type, method))
        {
            Local Plain() =>
                EmitConversion(
                    Call(value.Type.GetMethod("get_Value"), PlaceIn(value).Address()), type, method, isChecked);
            return type.IsValueType && !TypeRules.IsNullable(type)
                ? Plain()
                : Choose(HasValue(value), type, Plain, () => EmitDefault(type));
        }
        Type plain = TypeRules.Strip(type);
        Local result = method is not null
            ? Call(method, Pass(method, value))
            : value.Type == plain ? value
            : ConvertNumber(value, plain, isChecked);
        return result.Type == type ? result : Wrap(result);
    }

    private Local ConvertImplicitly(Local value, Type type)
    {
        bool isBuiltIn = TypeRules.HasBuiltInConversion(value.Type, type);
        MethodInfo method = isBuiltIn ? null : Operators.FindConversion(value.Type, type);
        return EmitConversion(value, type, method, isChecked: true);
    }

    /// <summary>Boxes, unboxes or casts.</summary>
    private Local EmitCast(Local value, Type type)
    {
        _il.Load(value);
        if (value.Type.IsValueType)
            _il.Emit(Op.Box, value.Type);
        return _il.Emit(Op.UnboxAny, type).Save(type);
    }

    private Local ConvertNumber(Local value, Type type, bool isChecked)
    {
        bool isUnsigned = TypeRules.IsUnsigned(value.Type);
        TypeCode code = type.Code;
        _il.Load(value);
        if (TypeRules.IsFloat(type))
            (isUnsigned ? _il.Emit(Op.ConvRUn) : _il).Emit(code == TypeCode.Single ? Op.ConvR4 : Op.ConvR8);
        else if (!isChecked && code >= TypeCode.Int64 && !TypeRules.IsFloat(value.Type))
            _il.Emit(isUnsigned ? Op.ConvU8 : Op.ConvI8);
        else if (code != TypeCode.Boolean)
            _il.Emit(s_integerConversions[code - TypeCode.Char, !isChecked ? 0 : isUnsigned ? 2 : 1]);
        return _il.Save(type);
    }

    private Local Wrap(Local value) => Call(TypeRules.Lift(value.Type).GetConstructor(new[] { value.Type }), value);

    private Local Unwrap(Local value) =>
        TypeRules.IsNullable(value.Type)
            ? Call(value.Type.GetMethod("GetValueOrDefault", Type.EmptyTypes), PlaceIn(value).Address())
            : value;

    private Local HasValue(Local value)
    {
        if (TypeRules.IsNullable(value.Type))
            return Call(value.Type.GetMethod("get_HasValue"), PlaceIn(value).Address());
        return (value.Type.IsValueType ? _il.Int32(1) : _il.Load(value).Emit(Op.Ldnull).Emit(Op.CgtUn))
            .Save(typeof(bool));
    }

    private Local EmitTypeTest(TypeBinaryExpression node)
    {
        Local value = Emit(node.Expression);
        Type wanted = TypeRules.Strip(node.TypeOperand);
        if (value is null)
            return EmitConstant(wanted == typeof(void), typeof(bool));
        value = EmitCast(value, typeof(object));
        return node.NodeType == ExpressionType.TypeIs
            ? HasValue(_il.Load(value).Emit(Op.Isinst, wanted).Save(typeof(object)))
            : Call(
                typeof(CompiledLambda).GetMethod(nameof(CompiledLambda.HasExactType), Internal),
                value,
                EmitConstant(wanted, typeof(Type)));
    }
}
