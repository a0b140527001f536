namespace System.Runtime.Interop;

/// <summary>An object as a pointer to a COM interface, which owns one reference.</summary>
internal sealed unsafe class InterfaceForm(RuntimeType type, bool isUnknown) : PointerForm
{
    internal override byte* ToNative(object value) =>
        (byte*)(isUnknown ? Marshal.GetIUnknownForObject(value) : Marshal.GetComInterfaceForObject(value, type));

    internal override object ToManaged(byte* pointer) => Marshal.GetTypedObjectForIUnknown((nint)pointer, type);

    internal override void Free(byte* pointer) => Marshal.Release((nint)pointer);
}
