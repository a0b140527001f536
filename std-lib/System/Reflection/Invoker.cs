using System.Runtime;

namespace System.Reflection;

/// <summary>Calls a method with arguments that are given as objects.</summary>
internal sealed unsafe class Invoker
{
    private readonly MethodBase _method;
    private readonly RuntimeType _result;
    private readonly bool _isOverridable;
    private readonly bool _isOnNullable;

    // Takes the code to call, the addresses of its arguments, and the address for its result.
    private readonly delegate*<IntPtr, void**, ref byte, void> _call;
    private Destination _latest;

    internal Invoker(MethodBase method)
    {
        _method = method;
        _result = RuntimeType.FromId(Members.ResultType(method._id));
        _isOverridable = method.IsVirtual && !method.IsFinal && !method.IsStatic;
        _isOnNullable = ((RuntimeType)method.DeclaringType).Has(TypeTraits.Nullable);
        if (method.ContainsGenericParameters)
            throw new InvalidOperationException(
                "'" + method + "' has unbound type parameters, so it cannot be invoked.");
        if (method.DeclaringType.IsByRefLike || _result.IsByRefLike
            || Array.Exists(method.Parameters, parameter => parameter.VariableType.IsByRefLike))
            throw new NotSupportedException(
                "'" + method + "' uses a ref struct, so it cannot be invoked through reflection.");
        _call = (delegate*<IntPtr, void**, ref byte, void>)Members.InvokeEntry(method._id);
    }

    internal object Invoke(object target, object[] arguments, BindingFlags flags)
    {
        ParameterInfo[] parameters = _method.Parameters;
        int first = _method.IsStatic ? 0 : 1;
        target = _isOnNullable ? _method.InstanceFrom(target) : target;
        Destination destination = DestinationFor(target);
        if ((arguments?.Length ?? 0) != parameters.Length)
            throw new TargetParameterCountException();

        // Each argument lives in a slot of this array, or in a box that the slot holds. Objects do not move.
        var cells = new object[parameters.Length + 1];
        void** variables = stackalloc void*[parameters.Length];
        void** addresses = stackalloc void*[first + parameters.Length];
        void* unboxedTarget = destination.IsOnValue ? Unsafe.AsPointer(ref BoxedData.Of(target)) : null;
        if (first == 1)
            addresses[0] = destination.IsOnValue ? &unboxedTarget : Unsafe.AsPointer(ref target);
        for (int i = 0; i < parameters.Length; i++)
        {
            RuntimeType type = parameters[i].VariableType;
            ref byte variable = ref NewVariable(type, ref cells[i]);
            type.Unbox(Coercion.Convert(parameters[i].OrDefault(arguments[i]), type), ref variable);
            variables[i] = Unsafe.AsPointer(ref variable);
            addresses[first + i] = parameters[i].ParameterType.IsByRef ? &variables[i] : variables[i];
        }

        ref byte result = ref NewVariable(_result, ref cells[parameters.Length]);
        try
        {
            _call(destination.Entry, addresses, ref result);
            if (_result.IsByRef && *(byte**)Unsafe.AsPointer(ref result) == null)
                throw new NullReferenceException("The method returned a null reference to a variable.");
        }
        catch (Exception failure) when ((flags & BindingFlags.DoNotWrapExceptions) == 0)
        {
            throw new TargetInvocationException(failure);
        }

        for (int i = 0; i < parameters.Length; i++)
        {
            if (parameters[i].ParameterType.IsByRef || arguments[i] is Missing)
                arguments[i] = parameters[i].VariableType.Box(ref *(byte*)variables[i]);
        }
        object boxed = _result == typeof(void)
            ? null
            : _result.IsByRef ? _result.Element.Box(ref **(byte**)Unsafe.AsPointer(ref result))
            : _result.Box(ref result);
        GC.KeepAlive(cells);
        GC.KeepAlive(target);
        return boxed;
    }

    private static ref byte NewVariable(RuntimeType type, ref object cell)
    {
        if (type.IsObject || type == typeof(void))
            return ref Unsafe.As<object, byte>(ref cell);
        cell = type.IsValueType ? type.Allocate() : (object)IntPtr.Zero;
        return ref BoxedData.Of(cell);
    }

    private Destination DestinationFor(object target)
    {
        RuntimeType receiver = _method.IsStatic || target is null ? null : RuntimeType.Of(target);
        Destination latest = _latest;
        if (latest is not null && (object)latest.Receiver == receiver)
            return latest;
        if (!_method.IsStatic)
            _method.CheckTarget(target, isField: false);
        return _latest =
            new Destination(receiver, _isOverridable ? Members.ResolveVirtual(receiver._id, _method._id) : _method._id);
    }

    /// <summary>What the call runs for one type of target.</summary>
    private sealed class Destination
    {
        internal readonly RuntimeType Receiver;
        internal readonly IntPtr Entry;
        internal readonly bool IsOnValue;

        internal Destination(RuntimeType receiver, int method)
        {
            Receiver = receiver;
            Entry = Members.Entry(method);
            IsOnValue = receiver is not null && RuntimeType.FromId(Members.MethodOwner(method)).IsValueType;
        }
    }
}
