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
    [Note] int misplaced;
    [Note, Note] void Twice() { }
    [Note(1m, 2)] void Decimal() { }
    [Note(new object())] void NotConstant() { }
    [Note(typeof(T))] void Open() { }
    [Note(Frozen = 1)] void Readonly() { }
    [Note(Grid = null)] void Grid() { }
    [Note(Absent = 1)] void Absent() { }
    [Note(Old = 1)] void Old() { }
    [Tag<T>] void Generic() { }
    [field: Note] void Target() { }
    [nowhere: Note] void Unknown() { }
    [Conditional("not a name")] void BadSymbol() { }
    [IndexerName("Cell")] int NotIndexer => 0;
    [IndexerName("not a name")] int this[int index] => 0;
}

[StructLayout(LayoutKind.Explicit)]
struct Overlay
{
    [FieldOffset(0)] int placed;
    int unplaced;
    int Automatic { get; set; }
}

[DefaultMember("Other")]
class Indexed { public int this[int index] => 0; }

class Parameters
{
    void Line([CallerLineNumber] string line = "") { }
    void Path([CallerFilePath] int path = 0) { }
    void Member([CallerMemberName] int member = 0) { }
    void Text(int value, [CallerArgumentExpression("value")] int text = 0) { }
    void RequiredLine([CallerLineNumber] int line) { }
    void RequiredPath([CallerFilePath] string path) { }
    void RequiredMember([CallerMemberName] string member) { }
    void RequiredText(int value, [CallerArgumentExpression("value")] string text) { }
    void Both([Optional] int value = 1) { }
    void Mismatch([Optional, DefaultParameterValue("text")] int value) { }
    void In([In] out int value) { value = 0; }
    void Out([Out] ref int value) { }
    void OutOnIn([Out] in int value) { }
}

[InlineArray(0)] struct Empty { int first; }
[InlineArray(2)] struct Wide { int first, second; }
[InlineArray(2)] struct Frozen { readonly int first; }

class Native
{
    [UnmanagedCallersOnly] void Instance() { }
    [UnmanagedCallersOnly] static void Managed(string text) { }
    [UnmanagedCallersOnly] static void Generic<T>() { }
    [ModuleInitializer] internal void NotStatic() { }
    [ModuleInitializer] static void Private() { }
    [ModuleInitializer] internal static void GenericInitializer<T>() { }
    [MethodImpl((MethodImplOptions)3)] void Options() { }
}

[Guid("not a guid")] class Identified { }
[ComImport] interface IImported { }
