using System.Linq.Expressions;
using System.Reflection;

namespace System.Runtime.Emit;

/// <summary>Writes the IL of a new static method, and hands it to the runtime. Each call returns the writer.</summary>
internal sealed class MethodWriter
{
    private const int TypeToken = 0x02000000;
    private const int FieldToken = 0x04000000;
    private const int MethodToken = 0x06000000;

    private readonly List<byte> _code = new();
    private readonly List<Type> _locals = new();
    private readonly List<JumpTarget> _targets = new();
    private readonly List<int> _clauses = new();

    internal enum Handler
    {
        Catch = 0,
        Filter = 1,
        Finally = 2,
        Fault = 4,
    }

    internal int Offset => _code.Count;

    /// <summary>Null for <c>void</c>, which is how the compiler says that there is no value.</summary>
    internal Local NewLocal(Type type)
    {
        if (type == typeof(void))
            return null;
        if (_locals.Count == ushort.MaxValue - 1)
            throw new NotSupportedException("The expression is too large to compile.");
        _locals.Add(type);
        return new Local(_locals.Count - 1, type);
    }

    internal JumpTarget NewTarget()
    {
        _targets.Add(new JumpTarget());
        return _targets[_targets.Count - 1];
    }

    internal MethodWriter Mark(JumpTarget target)
    {
        target.Offset = Offset;
        return this;
    }

    internal MethodWriter Emit(Op op) =>
        (int)op > byte.MaxValue ? Put((int)op >> 8, 1).Put((int)op, 1) : Put((int)op, 1);

    internal MethodWriter Emit(Op op, Type type) => Emit(op).Put(TokenOf(type), 4);

    internal MethodWriter Emit(Op op, FieldInfo field)
    {
        Members.PermitField(field._id, isInExpression: true);
        return Emit(op).Put(FieldToken + field._id + 1, 4);
    }

    internal MethodWriter Emit(Op op, MethodBase method)
    {
        if (method.DeclaringType != typeof(CompiledLambda))
            Members.PermitMethod(method._id, isInExpression: true);
        return EmitTrusted(op, method);
    }

    /// <summary>For a method that this library chose, and so one that safe mode need not allow to programs.</summary>
    internal MethodWriter EmitTrusted(Op op, MethodBase method) => Emit(op).Put(MethodToken + method._id + 1, 4);

    internal MethodWriter Emit(Op op, JumpTarget target)
    {
        target.Uses.Add(Emit(op).Offset);
        return Put(0, 4);
    }

    internal MethodWriter Int32(int value) => Emit(Op.LdcI4).Put(value, 4);

    internal MethodWriter Int64(long value) => Emit(Op.LdcI8).Put(value, 8);

    internal MethodWriter Double(double value) => Emit(Op.LdcR8).Put(BitConverter.DoubleToInt64Bits(value), 8);

    internal MethodWriter Argument(int index) => Emit(Op.Ldarg).Put(index, 2);

    internal MethodWriter ArgumentAddress(int index) => Emit(Op.Ldarga).Put(index, 2);

    internal MethodWriter Load(params Local[] locals)
    {
        foreach (Local local in locals)
            Emit(Op.Ldloc).Put(local.Index, 2);
        return this;
    }

    internal MethodWriter Address(Local local) => Emit(Op.Ldloca).Put(local.Index, 2);

    internal MethodWriter Store(Local local) => Emit(Op.Stloc).Put(local.Index, 2);

    /// <summary>Copies a value, unless there is nowhere for it to go.</summary>
    internal MethodWriter Move(Local source, Local destination) =>
        destination is null ? this : Load(source).Store(destination);

    /// <summary>Takes the value off the stack, into a new local.</summary>
    internal Local Save(Type type)
    {
        Local local = NewLocal(type);
        if (local is not null)
            Store(local);
        return local;
    }

    /// <summary>Records a handler that ends here. Inner handlers must be recorded first.</summary>
    internal void EndHandler(Handler kind, int tryStart, int tryEnd, int handlerStart, int detail) =>
        _clauses.AddRange(new[] { (int)kind, tryStart, tryEnd, handlerStart, Offset, detail });

    internal static int TokenOf(Type type) => TypeToken + ((RuntimeType)type)._id + 1;

    /// <summary>Makes the method, and returns its id. It is compiled at its first call.</summary>
    internal int Define(Type owner, Type result, Type[] parameters)
    {
        byte[] code = _code.ToArray();
        foreach (JumpTarget target in _targets)
        {
            if (target.Offset < 0 && target.Uses.Count > 0)
                throw new InvalidOperationException("The expression jumps to a label that it does not place.");
            foreach (int use in target.Uses)
                Unsafe.As<byte, int>(ref code[use]) = target.Offset - (use + 4);
        }
        int[] locals = RuntimeType.ToIds(_locals.ToArray());
        return Members.DefineMethod(
            ((RuntimeType)owner)._id,
            ((RuntimeType)result)._id,
            RuntimeType.ToIds(parameters),
            locals,
            code,
            _clauses.ToArray());
    }

    private MethodWriter Put(long value, int size)
    {
        for (int i = 0; i < size; i++)
            _code.Add((byte)(value >> 8 * i));
        return this;
    }
}
