namespace System.Text.RegularExpressions;

/// <summary>
/// Runs a compiled pattern. Choices to come back to, and changes to undo on the way, wait on one stack.
/// </summary>
internal sealed partial class Matcher(Regex regex, PatternProgram program)
{
    private const int Failed = -1;

    private readonly int[] _registers = new int[program.RegisterCount];

    // Record zero stands for no capture.
    private CaptureRecord[] _captures = new CaptureRecord[8];
    private int _captureCount;
    private int _searchStart;

    /// <summary>Where the last match starts and ends.</summary>
    public int Start { get; private set; }

    public int End { get; private set; }

    public ReadOnlySpan<CaptureRecord> Captures => new(_captures, 0, _captureCount + 1);

    public ReadOnlySpan<int> LastCaptures => new(_registers, 0, program.Groups.Count);

    /// <summary>Looks for a match. After an empty one, the next must start further on.</summary>
    public bool Search(ReadOnlySpan<char> text, int from, bool skipFirst)
    {
        Reset(from);
        int direction = program.IsBackward ? -1 : 1;
        int first = skipFirst ? from + direction : from;
        for (int position = first; (uint)position <= (uint)text.Length; position += direction)
        {
            if (!program.IsAnchored && (position = NextCandidate(text, position)) == Failed)
                break;

            int reached = Run(text, program.First, position);
            if (reached != Failed)
            {
                (Start, End) = program.IsBackward ? (reached, position) : (position, reached);
                return true;
            }

            if (program.IsAnchored)
                break;
            if (program.OpeningRun != null)
                position = program.OpeningRun.Find(text, position, isMember: false);
        }

        return false;
    }

    /// <summary>Looks for the match after the last one.</summary>
    public bool SearchOn(ReadOnlySpan<char> text) => Search(text, program.IsBackward ? Start : End, Start == End);

    /// <summary>The text of a group's last capture.</summary>
    public ReadOnlySpan<char> Captured(ReadOnlySpan<char> text, int slot) =>
        slot == 0 ? text[Start..End] : text[_captures[_registers[slot]].Start.._captures[_registers[slot]].End];

    private int NextCandidate(ReadOnlySpan<char> text, int position)
    {
        if ((program.Prefix ?? program.AfterOpeningRun) is string sought)
        {
            int found = System.Search.Offset(System.Search.IndexOfSequence(text[position..], sought.Text), position);
            while (program.Prefix == null && found > position && program.OpeningRun.Contains(text[found - 1]))
                found--;
            return found;
        }

        if (program.Openers == null)
            return position;
        int opener = program.Openers.Find(text, position, isMember: true);
        return opener < text.Length ? opener : Failed;
    }

    /// <summary>Runs to the next Accept and returns the position there.</summary>
    private int Run(ReadOnlySpan<char> text, Instruction step, int position)
    {
        for (int floor = _height; ;)
        {
            Instruction next = step.Next;
            switch (step.Operation)
            {
                case Operation.Text:
                    position = MatchText(text, step.Text, position);
                    break;
                case Operation.One:
                    position = (uint)position < (uint)text.Length && step.Set.Contains(text[position])
                        ? position + 1
                        : Failed;
                    break;
                case Operation.Greedy:
                    position = MatchGreedily(text, step, position);
                    break;
                case Operation.Fork:
                    next = Choose(text, step, position);
                    break;
                case Operation.Mark:
                    Set(step.Register, position);
                    break;
                case Operation.Capture when step.BalancedSlot < 0:
                    Record(step.Slot, _registers[step.Register], position);
                    break;
                case Operation.Anchor:
                    position = IsAt(text, step.Anchor, position) ? position : Failed;
                    break;
                case Operation.Accept:
                    return position;
                default:
                    (next, position) = RunRarer(text, step, position);
                    break;
            }

            if (position == Failed
                && (_height == floor || ((next, position) = Backtrack(text, floor)).position == Failed))
                return Failed;
            step = next;
        }
    }

    private (Instruction Next, int Position) RunRarer(ReadOnlySpan<char> text, Instruction step, int position)
    {
        switch (step.Operation)
        {
            case Operation.Lazy:
                return (step.Next, MatchLazily(text, step, position));
            case Operation.Backward:
                return (step.Next, MatchBackward(text, step, position));
            case Operation.Capture:
                return (step.Next, Balance(step, position));
            case Operation.Enter:
                Set(step.Register, 0);
                return (step.Next, position);
            case Operation.Loop:
                return (ChooseRound(step, position), position);
            case Operation.Round:
                Set(step.Register, _registers[step.Register] + 1);
                Set(step.Register + 1, position);
                return (step.Next, position);
            case Operation.Visit:
                return (step.Next, IsFirstVisit(step, position) ? position : Failed);
            case Operation.Backreference:
                return (step.Next, MatchCapture(text, step, position));
            case Operation.IfCaptured:
                return (_registers[step.Slot] != 0 ? step.Target : step.Alternative, position);
            case Operation.Probe:
                int floor = _height;
                int reached = Run(text, step.Next, position);
                DropChoices(floor);
                return reached == Failed
                    ? (step.Alternative, position)
                    : (step.Target, step.KeepsAll ? reached : position);
            default:
                return (null, Failed);
        }
    }
}
