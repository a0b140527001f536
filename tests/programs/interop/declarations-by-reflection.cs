// Reflection shows the attributes that are stored as flags and in tables, with their arguments.
using System;
using System.Reflection;
using System.Runtime.InteropServices;

[module: DefaultCharSet(CharSet.Auto)]

foreach (FieldInfo field in typeof(Packet).GetFields())
    Console.WriteLine($"{field.Name}: {field.GetCustomAttribute<FieldOffsetAttribute>()?.Value} {Directive(field)}");

foreach (string name in (string[])["Plain", "Read", "Managed"])
    Console.WriteLine(string.Join(" ", typeof(Packet).GetMethod(name).GetCustomAttributesData()));

MethodInfo read = typeof(Packet).GetMethod("Read");
Console.WriteLine($"{read.GetCustomAttribute<DllImportAttribute>().EntryPoint} {Directive(read.ReturnParameter)}");
foreach (ParameterInfo parameter in read.GetParameters())
    Console.WriteLine($"{parameter.Name}: {Directive(parameter)}");

Console.WriteLine(typeof(IImported).IsDefined(typeof(ComImportAttribute)));
Console.WriteLine(typeof(Packet).Attributes & TypeAttributes.StringFormatMask);

static string Directive(ICustomAttributeProvider target) =>
    target.GetCustomAttributes(typeof(MarshalAsAttribute), false) is [MarshalAsAttribute it]
        ? $"{it.Value} {it.ArraySubType} {it.SizeConst} {it.SizeParamIndex} {it.MarshalTypeRef} {it.MarshalCookie}"
        : "none";

[StructLayout(LayoutKind.Explicit)]
struct Packet
{
    [FieldOffset(0), MarshalAs(UnmanagedType.ByValArray, SizeConst = 4, ArraySubType = UnmanagedType.I2)]
    public short[] Samples;

    [FieldOffset(8)]
    public int Length;

    public static int Count;

    [DllImport("c", PreserveSig = false)]
    public static extern void Plain();

    [DllImport("c", EntryPoint = "read", SetLastError = true, CharSet = CharSet.Unicode, BestFitMapping = true,
        CallingConvention = CallingConvention.Cdecl)]
    [return: MarshalAs(UnmanagedType.U1)]
    public static extern bool Read(
        [MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 1)] int[] values,
        int count,
        [MarshalAs(UnmanagedType.CustomMarshaler, MarshalType = "Packet", MarshalCookie = "oat")] object other);

    public static void Managed() { }
}

[ComImport, Guid("00000000-0000-0000-0000-000000000001")]
interface IImported;
