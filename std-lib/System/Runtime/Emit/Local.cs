namespace System.Runtime.Emit;

/// <summary>A local variable of a method that is being written.</summary>
internal sealed class Local
{
    internal readonly int Index;
    internal readonly Type Type;

    internal Local(int index, Type type)
    {
        Index = index;
        Type = type;
    }
}
