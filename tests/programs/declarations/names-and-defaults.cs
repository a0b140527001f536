// Indexer names that are computed, omitted [Optional] arguments, and the initializer of a partial property's definition.
using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Console.WriteLine(typeof(Grid).GetCustomAttribute<DefaultMemberAttribute>().MemberName);
Console.WriteLine(Grid.Describe());
Console.WriteLine(new Grid().Size);
var numbers = new[] { 7 };
Console.WriteLine(new View(numbers).First);
using (new View(numbers)) { }

static class Names
{
    public const string Prefix = "Cell" + Of;
    const string Of = "Of";
}

partial class Grid
{
    [IndexerName(Names.Prefix + nameof(Grid))]
    public int this[int index] => index;

    public static string Describe([Optional] object value, [Optional] string text, object other = null) =>
        $"{value == Type.Missing} {text == null} {other == null}";

    public partial int Size { get; } = 3;
    public partial int Size => field * 2;
}

ref struct View(int[] items) : IDisposable
{
    public ref int First = ref items[0];
    void IDisposable.Dispose() => Console.WriteLine("disposed");
}
