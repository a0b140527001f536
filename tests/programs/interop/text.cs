// Strings, characters and StringBuilder in each encoding and each direction.
using System;
using System.Runtime.InteropServices;
using System.Text;

static unsafe class Program
{
    delegate string Answer(string question, StringBuilder buffer, out string extra);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl, CharSet = CharSet.Unicode)] delegate int Units(string text);

    [DllImport("native")] static extern int bytes(string text);
    [DllImport("native", CharSet = CharSet.Auto, EntryPoint = "bytes")] static extern int AutoBytes(string text);
    [DllImport("native", CharSet = CharSet.Unicode, EntryPoint = "bytes")] static extern int Utf8([MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("native", CharSet = CharSet.Unicode)] static extern int units(string text);
    [DllImport("native", CharSet = CharSet.Unicode)] static extern int units(char[] text);
    [DllImport("native")] static extern int prefix([MarshalAs(UnmanagedType.BStr)] string text);
    [DllImport("native")] static extern string twice(string text);
    [DllImport("native")] [return: MarshalAs(UnmanagedType.LPWStr)] static extern string wide();
    [DllImport("native")] static extern void replace(ref string text);
    [DllImport("native", EntryPoint = "replace")] static extern void Produce(out string text);
    [DllImport("native")] static extern void append(StringBuilder buffer, int size);
    [DllImport("native", EntryPoint = "append")] static extern void AppendOut([Out] StringBuilder buffer, int size);
    [DllImport("native", EntryPoint = "append")] static extern void AppendIn([In] StringBuilder buffer, int size);
    [DllImport("native", CharSet = CharSet.Unicode)] static extern void appendWide(StringBuilder buffer);
    [DllImport("native")] static extern int total(string[] texts, int count);
    [DllImport("native")] static extern void fill([Out] string[] texts, int count);
    [DllImport("native")] static extern void list([MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 1)] out string[] texts, out int count);
    [DllImport("native")] static extern char next(char c);
    [DllImport("native", CharSet = CharSet.Unicode)] static extern char nextWide(char c);
    [DllImport("native")] static extern void shout([In, Out] char[] letters, int count);
    [DllImport("native")] static extern int ask(Answer answer, string question);

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static void Main()
    {
        Show(bytes("aé世😀"), bytes(""), bytes(null), bytes(new string('é', 5000)), bytes("\ud800"), AutoBytes("abc"), Utf8("é"));
        Show(units("aé世😀"), units(['a', '世', '\0']), prefix("a\0b"), twice("ñ."), twice(null) is null, wide());
        string text = "ab";
        replace(ref text);
        Produce(out string made);
        Show(text, made);
        StringBuilder[] builders = [new("é", 20), new("a", 20), new("a", 20), new("é", 20)];
        append(builders[0], 20);
        AppendOut(builders[1], 20);
        AppendIn(builders[2], 20);
        appendWide(builders[3]);
        Show(builders);
        var filled = new string[3];
        fill(filled, 2);
        list(out string[] listed, out int count);
        Show(total(["ab", "é", null], 3), string.Join(",", filled), string.Join(",", listed), count);
        char[] letters = ['a', 'b', 'c'];
        shout(letters, 2);
        Show(next('a'), nextWide('世'), new string(letters));
        Show(ask((string question, StringBuilder buffer, out string extra) =>
        {
            extra = buffer + "é";
            buffer.Length = 1;
            return question + "!";
        }, "why"));

        nint library = NativeLibrary.Load("native", typeof(Program).Assembly, null);
        Show(
            ((delegate* unmanaged<string, string>)NativeLibrary.GetExport(library, "twice"))("é"),
            Marshal.GetDelegateForFunctionPointer<Units>(NativeLibrary.GetExport(library, "units"))("é世"));
        nint binary = Marshal.StringToBSTR("a\0b"), utf8 = Marshal.StringToCoTaskMemUTF8("é世");
        Show(Marshal.PtrToStringBSTR(binary).Length, Marshal.PtrToStringUTF8(utf8), Marshal.PtrToStringAnsi(utf8, 2));
        Marshal.FreeBSTR(binary);
        Marshal.ZeroFreeCoTaskMemUTF8(utf8);
    }
}
