using System.Reflection;
using System.Runtime.Interop;

namespace System.Runtime.InteropServices;

/// <summary>
/// Works with unmanaged memory, and converts values for native code. This part has errors and functions.
/// </summary>
public static unsafe partial class Marshal
{
    public static readonly int SystemDefaultCharSize = 2;
    public static readonly int SystemMaxDBCSCharSize = 3;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GetLastPInvokeError();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SetLastPInvokeError(int error);

    public static int GetLastWin32Error() => GetLastPInvokeError();

    public static int GetLastSystemError() => *ErrnoAddress();

    public static void SetLastSystemError(int error) => *ErrnoAddress() = error;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string GetPInvokeErrorMessage(int error);

    public static string GetLastPInvokeErrorMessage() => GetPInvokeErrorMessage(GetLastPInvokeError());

    public static int GetHRForLastWin32Error()
    {
        int error = GetLastPInvokeError();
        return error < 0 ? error : (error & 0xffff) | unchecked((int)0x80070000);
    }

    public static int GetHRForException(Exception? e) => e?.HResult ?? 0;

    public static Exception? GetExceptionForHR(int errorCode) => HResults.ExceptionFor(errorCode);

    public static Exception? GetExceptionForHR(int errorCode, IntPtr errorInfo) => HResults.ExceptionFor(errorCode);

    public static void ThrowExceptionForHR(int errorCode) => HResults.Check(errorCode);

    public static void ThrowExceptionForHR(int errorCode, IntPtr errorInfo) => HResults.Check(errorCode);

    public static IntPtr GetFunctionPointerForDelegate<TDelegate>(TDelegate d) where TDelegate : notnull =>
        GetFunctionPointerForDelegate((Delegate)(object)d);

    public static IntPtr GetFunctionPointerForDelegate(Delegate d)
    {
        Require.NotNull(d, nameof(d));
        RequireNotGeneric(d.GetType(), "delegate");
        return Callbacks.PointerFor(d);
    }

    public static TDelegate GetDelegateForFunctionPointer<TDelegate>(IntPtr ptr) =>
        (TDelegate)(object)GetDelegateForFunctionPointer(ptr, typeof(TDelegate));

    public static Delegate GetDelegateForFunctionPointer(IntPtr ptr, Type t)
    {
        Require.NotNull(t, nameof(t));
        RequireAddress(ptr, nameof(ptr));
        RequireNotGeneric(t, nameof(t));
        if (!t.IsSubclassOf(typeof(Delegate)))
            Throw.Argument($"'{t}' is not a delegate type.", nameof(t));
        return NativeFunction.DelegateFor(ptr, (RuntimeType)t);
    }

    public static void Prelink(MethodInfo m)
    {
        Require.NotNull(m, nameof(m));
        if ((m.Attributes & MethodAttributes.PinvokeImpl) != 0)
            Imports.Resolve(m._id, isDirect: false);
    }

    public static void PrelinkAll(Type c)
    {
        Require.NotNull(c, nameof(c));
        Array.ForEach(c.GetMethods(), Prelink);
    }

    public static void InitHandle(SafeHandle safeHandle, IntPtr handle) => safeHandle.Handle = handle;

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int* ErrnoAddress();

    private static void RequireAddress(IntPtr address, string name)
    {
        if (address == 0)
            Throw.ArgumentNull(name);
    }

    private static void RequireNotGeneric(Type type, string name)
    {
        if (type.IsGenericType)
            Throw.Argument($"'{type}' is generic, so it cannot be marshalled.", name);
    }
}
