using System.Runtime.Interop;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    private static BinaryStringForm BinaryStrings => new(TextEncoding.Utf16);

    public static string? PtrToStringUTF8(IntPtr ptr) => ptr == 0 ? null : TextEncoding.Utf8.Read((byte*)ptr);

    public static string PtrToStringUTF8(IntPtr ptr, int byteLen) =>
        Decode(TextEncoding.Utf8, ptr, byteLen, nameof(byteLen));

    public static string? PtrToStringAnsi(IntPtr ptr) => PtrToStringUTF8(ptr);

    public static string PtrToStringAnsi(IntPtr ptr, int len) => Decode(TextEncoding.Utf8, ptr, len, nameof(len));

    public static string? PtrToStringAuto(IntPtr ptr) => PtrToStringUTF8(ptr);

    public static string? PtrToStringAuto(IntPtr ptr, int len) => PtrToStringAnsi(ptr, len);

    public static string? PtrToStringUni(IntPtr ptr) => ptr == 0 ? null : TextEncoding.Utf16.Read((byte*)ptr);

    public static string PtrToStringUni(IntPtr ptr, int len) => Decode(TextEncoding.Utf16, ptr, len, nameof(len));

    public static string PtrToStringBSTR(IntPtr ptr)
    {
        RequireAddress(ptr, nameof(ptr));
        return (string)BinaryStrings.ToManaged((byte*)ptr);
    }

    public static IntPtr StringToHGlobalAnsi(string? s) => s is null ? 0 : (nint)TextEncoding.Utf8.Allocate(s);

    public static IntPtr StringToHGlobalUni(string? s) => s is null ? 0 : (nint)TextEncoding.Utf16.Allocate(s);

    public static IntPtr StringToHGlobalAuto(string? s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemUTF8(string? s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemAnsi(string? s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemAuto(string? s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemUni(string? s) => StringToHGlobalUni(s);

    public static IntPtr StringToBSTR(string? s) => s is null ? 0 : (nint)BinaryStrings.ToNative(s);

    public static void FreeBSTR(IntPtr ptr) => BinaryStrings.Release((byte*)&ptr);

    public static void ZeroFreeBSTR(IntPtr s)
    {
        if (s != 0)
            NativeMemory.Clear((void*)s, ((uint*)s)[-1]);
        FreeBSTR(s);
    }

    public static void ZeroFreeCoTaskMemAnsi(IntPtr s) => ZeroFree(TextEncoding.Utf8, s);

    public static void ZeroFreeCoTaskMemUTF8(IntPtr s) => ZeroFree(TextEncoding.Utf8, s);

    public static void ZeroFreeCoTaskMemUnicode(IntPtr s) => ZeroFree(TextEncoding.Utf16, s);

    public static void ZeroFreeGlobalAllocAnsi(IntPtr s) => ZeroFree(TextEncoding.Utf8, s);

    public static void ZeroFreeGlobalAllocUnicode(IntPtr s) => ZeroFree(TextEncoding.Utf16, s);

    private static string Decode(TextEncoding encoding, IntPtr ptr, int units, string name)
    {
        RequireAddress(ptr, nameof(ptr));
        Require.NotNegative(units, name);
        return encoding.Decode((byte*)ptr, checked(units * encoding.UnitSize));
    }

    private static void ZeroFree(TextEncoding encoding, IntPtr text)
    {
        if (text != 0)
            NativeMemory.Clear((void*)text, (nuint)encoding.Measure((byte*)text));
        FreeHGlobal(text);
    }
}
