namespace System.Text.RegularExpressions;

/// <summary>One step of a compiled pattern. Each operation uses only the fields that it needs.</summary>
internal sealed class Instruction(Operation operation)
{
    public readonly Operation Operation = operation;

    /// <summary>The place in the program, by which a choice that waits on the stack refers to it.</summary>
    public int Index;
    public Instruction Next;
    public Instruction Target;
    public Instruction Alternative;
    public Starters NextStarters = Starters.Anything;
    public Starters TargetStarters = Starters.Anything;
    public string Text;
    public CharClass Set;
    public Anchor Anchor;
    public int Min;
    public int Max;
    public bool IsLazy;
    public bool IsBackward;
    public bool IgnoresCase;

    /// <summary>Whether a run or a probe keeps what it took, and is never asked to give any back.</summary>
    public bool KeepsAll;
    public int Register;
    public int Slot;
    public int BalancedSlot;
}
