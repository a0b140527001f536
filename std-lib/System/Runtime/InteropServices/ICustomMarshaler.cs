namespace System.Runtime.InteropServices;

/// <summary>A program's own conversion between objects and native pointers.</summary>
public interface ICustomMarshaler
{
    object MarshalNativeToManaged(IntPtr pNativeData);

    IntPtr MarshalManagedToNative(object ManagedObj);

    void CleanUpNativeData(IntPtr pNativeData);

    void CleanUpManagedData(object ManagedObj);

    int GetNativeDataSize();
}
