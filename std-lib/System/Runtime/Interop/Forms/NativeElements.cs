namespace System.Runtime.Interop;

/// <summary>Converts the elements of an array, which lie end to end on both sides.</summary>
internal sealed unsafe class NativeElements(RuntimeType type, NativeForm form)
{
    internal NativeForm Form => form;

    /// <summary>Null if the elements have no form.</summary>
    internal static NativeElements Of(RuntimeType arrayType, in MarshalSite site) =>
        NativeForms.Choose(arrayType.Element, site.OfElements()) is { } form ? new(arrayType.Element, form) : null;

    internal Array NewArray(int count) => Array.CreateInstance(type, count);

    internal void Write(Array array, byte* native, int count)
    {
        if (form.IsBlittable)
        {
            Buffer.MoveBytes(ref *native, ref array.AddressOf(0), (nuint)count * (nuint)form.Size);
            return;
        }
        for (int index = 0; index < count; index++)
            form.Write(ref array.AddressOf(index), At(native, index));
    }

    internal Array Read(byte* native, Array array)
    {
        if (form.IsBlittable)
        {
            Buffer.MoveBytes(ref array.AddressOf(0), ref *native, (nuint)array.Length * (nuint)form.Size);
            return array;
        }
        for (int index = 0; index < array.Length; index++)
            form.Read(At(native, index), ref array.AddressOf(index));
        return array;
    }

    internal void Release(byte* native, int count)
    {
        for (int index = 0; index < count && !form.IsBlittable; index++)
            form.Release(At(native, index));
    }

    private byte* At(byte* native, int index) => native + (long)index * form.Size;
}
