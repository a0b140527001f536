namespace System.Text.RegularExpressions;

/// <summary>One step of a compiled pattern.</summary>
internal sealed class Instruction
{
    public Operation Operation;
    public Node Node;
    public string Text;
    public CharClass Set;
    public int Min;
    public int Max;

    /// <summary>1 when matching rightwards, and -1 when leftwards.</summary>
    public int Direction;

    /// <summary>Whether a greedy run keeps what it took, because what follows could not match any of it.</summary>
    public bool KeepsAll;
    public int Target;
    public int Alternative;
    public int Register;
    public int Slot;
    public int BalancedSlot;
}
