namespace System.Text.RegularExpressions;

/// <summary>What an instruction of a compiled pattern does.</summary>
internal enum Operation
{
    /// <summary>Matches <see cref="Instruction.Text"/>.</summary>
    Text,

    /// <summary>Matches one character of a set.</summary>
    One,
    /// <summary>Matches as many characters of a set as it can, and gives them back one by one.</summary>
    Greedy,
    /// <summary>Matches as few characters of a set as it can, and takes more one by one.</summary>
    Lazy,

    /// <summary>Matches characters of a set leftwards, greedily or lazily.</summary>
    Backward,
    Anchor,
    Backreference,
    /// <summary>Goes on, and tries the target if that fails.</summary>
    Fork,

    /// <summary>Fails if it has been here before at this position, which makes a search linear.</summary>
    Visit,

    /// <summary>A label, or a jump to one. None is left once the instructions are linked.</summary>
    Jump,
    /// <summary>Stores the position in a register.</summary>
    Mark,
    /// <summary>Records a capture from the marked position to this one.</summary>
    Capture,
    /// <summary>Zeroes the count of a loop.</summary>
    Enter,
    /// <summary>Decides between another round of a loop, which follows, and its exit, which is the target.</summary>
    Loop,
    /// <summary>Counts a round of a loop, and marks where it starts.</summary>
    Round,
    /// <summary>
    /// Runs what follows up to its Accept, once. On success it goes to the target, and on failure to the alternative.
    /// </summary>
    Probe,
    /// <summary>Goes to the target if a group has captured, and otherwise to the alternative.</summary>
    IfCaptured,
    Fail,
    Accept,
}
