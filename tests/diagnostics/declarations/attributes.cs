using System;
using System.Diagnostics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[AttributeUsage(AttributeTargets.Method)]
class NoteAttribute : Attribute
{
    public NoteAttribute(object value = null) { }
    public NoteAttribute(decimal amount, int other) { }
    public readonly int Frozen;
    public int[,] Grid;
    [Obsolete("gone", true)] public int Old;
}

class TagAttribute<T> : Attribute { }

class Uses<T>
{
    [Note] int misplaced; // error CS0592
    [Note, Note] void Twice() { } // error CS0579
    [Note(1m, 2)] void Decimal() { } // error CS0181
    [Note(new object())] void NotConstant() { } // error CS0182
    [Note(typeof(T))] void Open() { } // error CS0416
    [Note(Frozen = 1)] void Readonly() { } // error CS0617
    [Note(Grid = null)] void Grid() { } // error CS0655
    [Note(Absent = 1)] void Absent() { } // error CS0246
    [Note(Old = 1)] void Old() { } // error CS0619
    [Tag<T>] void Generic() { } // error CS8968
    [field: Note] void Target() { } // warning CS0657
    [nowhere: Note] void Unknown() { } // warning CS0658
    [Conditional("not a name")] void BadSymbol() { } // error CS0633
    [IndexerName("Cell")] int NotIndexer => 0; // error CS0415
    [IndexerName("not a name")] int this[int index] => 0; // error CS0633
}

[StructLayout(LayoutKind.Explicit)]
struct Overlay
{
    [FieldOffset(0)] int placed;
    int unplaced; // error CS0625
    int Automatic { get; set; } // error CS0625
}

[DefaultMember("Other")] // error CS0646
class Indexed { public int this[int index] => 0; }

class Parameters
{
    void Line([CallerLineNumber] string line = "") { } // error CS4017
    void Path([CallerFilePath] int path = 0) { } // error CS4018
    void Member([CallerMemberName] int member = 0) { } // error CS4019
    void Text(int value, [CallerArgumentExpression("value")] int text = 0) { } // error CS8959
    void RequiredLine([CallerLineNumber] int line) { } // error CS4020
    void RequiredPath([CallerFilePath] string path) { } // error CS4021
    void RequiredMember([CallerMemberName] string member) { } // error CS4022
    void RequiredText(int value, [CallerArgumentExpression("value")] string text) { } // error CS8964
    void Both([Optional] int value = 1) { } // error CS1745
    void Mismatch([Optional, DefaultParameterValue("text")] int value) { } // error CS1908
    void In([In] out int value) { value = 0; } // error CS0036
    void Out([Out] ref int value) { } // error CS0662
    void OutOnIn([Out] in int value) { } // error CS8355
}

[InlineArray(0)] struct Empty { int first; } // error CS9167
[InlineArray(2)] struct Wide { int first, second; } // error CS9169
[InlineArray(2)] struct Frozen { readonly int first; } // error CS9180

class Native
{
    [UnmanagedCallersOnly] void Instance() { } // error CS8896
    [UnmanagedCallersOnly] static void Managed(string text) { } // error CS8894
    [UnmanagedCallersOnly] static void Generic<T>() { } // error CS8895
    [ModuleInitializer] internal void NotStatic() { } // error CS8815
    [ModuleInitializer] static void Private() { } // error CS8814
    [ModuleInitializer] internal static void GenericInitializer<T>() { } // error CS8816
    [MethodImpl((MethodImplOptions)3)] void Options() { } // error CS0591
}

[Guid("not a guid")] class Identified { } // error CS0591
