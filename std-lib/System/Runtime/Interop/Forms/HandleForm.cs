namespace System.Runtime.Interop;

/// <summary>A <see cref="SafeHandle"/> or a <see cref="CriticalHandle"/> as the handle that it owns.</summary>
internal sealed unsafe class HandleForm(RuntimeType type, bool isField) : NativeForm(sizeof(void*))
{
    internal override void Write(ref byte managed, byte* native)
    {
        object owner = Variable<object>(ref managed);
        if (owner is null)
            throw new ArgumentNullException(null, $"A '{type}' that is passed to native code cannot be null.");
        ObjectDisposedException.ThrowIf(owner is SafeHandle { IsClosed: true }, owner);
        *(nint*)native = HandleOf(owner);
    }

    internal override void Read(byte* native, ref byte managed)
    {
        ref object owner = ref Variable<object>(ref managed);
        if (owner is not null && HandleOf(owner) == *(nint*)native)
            return;
        if (isField)
            throw new NotSupportedException($"Native code cannot set a field of type '{type}'.");
        owner = Activator.CreateInstance(type, nonPublic: true);
        HandleOf(owner) = *(nint*)native;
    }

    internal override object Lend(ref byte managed, byte* native)
    {
        if (Variable<object>(ref managed) is not SafeHandle owner)
        {
            Write(ref managed, native);
            return Variable<object>(ref managed);
        }
        bool isHeld = false;
        owner.DangerousAddRef(ref isHeld);
        *(nint*)native = owner.Handle;
        return owner;
    }

    internal override void EndLoan(byte* native, object loan) => (loan as SafeHandle)?.DangerousRelease();

    private static ref nint HandleOf(object owner) =>
        ref owner is SafeHandle safe ? ref safe.Handle : ref ((CriticalHandle)owner).Handle;
}
