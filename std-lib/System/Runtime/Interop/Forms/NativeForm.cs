namespace System.Runtime.Interop;

/// <summary>
/// How the values of one managed type are held in C's memory, and the conversions both ways. A managed value is
/// always given as the variable that holds it.
/// </summary>
internal abstract unsafe class NativeForm(int size, int alignment)
{
    protected NativeForm(int size) : this(size, size)
    {
    }

    internal int Size => size;

    internal int Alignment => alignment;

    /// <summary>Whether the managed value is already in this form.</summary>
    internal virtual bool IsBlittable => false;

    /// <summary>A blittable type that is passed and returned just as C passes this form.</summary>
    internal virtual Type Carrier => Carriers.Integer(size);

    /// <summary>Writes a value, which then owns whatever had to be allocated for it.</summary>
    internal abstract void Write(ref byte managed, byte* native);

    internal abstract void Read(byte* native, ref byte managed);

    /// <summary>Frees what the native value owns. It may be all zeros.</summary>
    internal virtual void Release(byte* native)
    {
    }

    /// <summary>Writes an argument that C only borrows. The result, its loan, is kept alive during the call.</summary>
    internal virtual object Lend(ref byte managed, byte* native)
    {
        Write(ref managed, native);
        return null;
    }

    /// <summary>Copies what C has written in a borrowed buffer to the object that it stands for.</summary>
    internal virtual void UpdateManaged(byte* native, ref byte managed, object loan)
    {
    }

    /// <summary>Undoes <see cref="Lend"/>, which may have failed or never have been called.</summary>
    internal virtual void EndLoan(byte* native, object loan) => Release(native);

    /// <summary>Copies what a callback has changed in an object to the buffer that C lent for it.</summary>
    internal virtual void UpdateNative(ref byte managed, byte* native)
    {
    }

    /// <summary>Adds the scalars that make up a value at this offset.</summary>
    internal virtual void AddScalars(List<(int Offset, Type Type)> scalars, int offset) =>
        scalars.Add((offset, Carrier));

    protected static ref T Variable<T>(ref byte managed) => ref Unsafe.As<byte, T>(ref managed);
}
