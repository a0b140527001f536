namespace System.Runtime.Interop;

/// <summary>A delegate as a pointer to a C function, which is good for as long as the delegate lives.</summary>
internal sealed unsafe class DelegateForm(RuntimeType type) : PointerForm
{
    internal override byte* ToNative(object value) => (byte*)Callbacks.PointerFor((Delegate)value);

    internal override object ToManaged(byte* pointer) => NativeFunction.DelegateFor((nint)pointer, type);

    internal override void Free(byte* pointer)
    {
    }
}
