namespace System.Runtime.Emit;

/// <summary>A place in a method that is being written, and the branches that go there.</summary>
internal sealed class JumpTarget
{
    /// <summary>The offsets of the branches' operands.</summary>
    internal readonly List<int> Uses = new();

    /// <summary>Negative until the place is marked.</summary>
    internal int Offset = -1;

    /// <summary>Where a jump leaves the value that it carries, if it carries one.</summary>
    internal Local Value;
}
