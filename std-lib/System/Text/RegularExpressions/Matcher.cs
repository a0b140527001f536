namespace System.Text.RegularExpressions;

/// <summary>
/// Runs a compiled pattern by backtracking. Choices wait on a stack of its own, and changes to registers are undone
/// from a trail.
/// </summary>
internal sealed class Matcher
{
    private const int Failed = -1;
    private const int StepsBetweenClockReads = 1 << 12;

    private readonly Regex _regex;
    private readonly PatternProgram _program;
    private readonly int[] _registers;
    private readonly Stack<Choice> _choices = new();
    private readonly Stack<Change> _trail = new();
    private CaptureRecord[] _captures = new CaptureRecord[8];
    private string _text;
    private int _start;
    private int _end;
    private int _searchStart;
    private long _deadline;
    private int _steps;

    public Matcher(Regex regex, PatternProgram program)
    {
        _regex = regex;
        _program = program;
        _registers = new int[program.RegisterCount];
    }

    /// <summary>The captures of the last match. Record zero stands for none.</summary>
    public ReadOnlySpan<CaptureRecord> Captures => new(_captures, 0, _registers[_program.Groups.Count] + 1);

    public ReadOnlySpan<int> LastCaptures => new(_registers, 0, _program.Groups.Count);

    /// <summary>Looks for a match in a part of a text. After an empty match, the next must start further on.</summary>
    public bool Search(string text, int start, int end, int from, bool skipFirst)
    {
        _text = text;
        _start = start;
        _end = end;
        _searchStart = from;
        _deadline = _regex.MatchTimeout.Ticks < 0
            ? long.MaxValue
            : Environment.TickCount64 + (long)_regex.MatchTimeout.TotalMilliseconds;
        _choices.Clear();
        Undo(0);
        int direction = _program.Direction;
        CharClass starters = _program.Starters;
        for (int position = skipFirst ? from + direction : from;
            position >= start && position <= end;
            position += direction)
        {
            if (starters != null && !Accepts(starters, position, direction))
                continue;
            if (Run(0, position) != Failed)
                return true;

            while (_program.OpeningRun != null && Accepts(_program.OpeningRun, position, direction))
                position += direction;
        }

        return false;
    }

    /// <summary>
    /// Runs to the next Accept and returns the position there. The choices made on the way are dropped.
    /// </summary>
    private int Run(int index, int position)
    {
        Instruction[] code = _program.Instructions;
        int choices = _choices.Count;
        int changes = _trail.Count;
        while (true)
        {
            Instruction step = code[index++];
            switch (step.Operation)
            {
                case Operation.Text:
                    position = MatchText(step.Text, position, step.Direction, false);
                    break;
                case Operation.Greedy or Operation.Lazy:
                    position = MatchRun(step, index, position);
                    break;
                case Operation.Fork:
                    Remember(step.Target, position, position);
                    break;
                case Operation.Jump:
                    index = step.Target;
                    break;
                case Operation.Mark:
                    Set(step.Register, position);
                    break;
                case Operation.Capture:
                    position = Capture(step, position);
                    break;
                case Operation.Enter:
                    Set(step.Register, 0);
                    break;
                case Operation.Loop:
                    index = ChooseRound(step, index, position);
                    break;
                case Operation.Round:
                    Set(step.Register, _registers[step.Register] + 1);
                    Set(step.Register + 1, position);
                    break;
                case Operation.Anchor:
                    position = IsAt(step.Node.Anchor, position) ? position : Failed;
                    break;
                case Operation.Backreference:
                    position = MatchCapture(step, position);
                    break;
                case Operation.IfCaptured:
                    index = _registers[step.Slot] != 0 ? step.Target : step.Alternative;
                    break;
                case Operation.Probe:
                    int reached = Run(index, position);
                    index = reached == Failed ? step.Alternative : step.Target;
                    position = reached != Failed && step.Node.Kind == NodeKind.Atomic ? reached : position;
                    break;
                case Operation.Fail:
                    position = Failed;
                    break;
                case Operation.Accept:
                    while (_choices.Count > choices)
                        _choices.Pop();
                    return position;
            }

            if (position != Failed)
                continue;
            if (_choices.Count == choices)
            {
                Undo(changes);
                return Failed;
            }

            Choice choice = Backtrack();
            index = choice.Index;
            position = choice.Position;
        }
    }

    /// <summary>
    /// Takes the latest choice. One that stands for a range of positions stays, with one position fewer.
    /// </summary>
    private Choice Backtrack()
    {
        if (++_steps % StepsBetweenClockReads == 0 && Environment.TickCount64 > _deadline)
            throw new RegexMatchTimeoutException(_text, _regex.ToString(), _regex.MatchTimeout);

        Choice choice = _choices.Pop();
        Undo(choice.Changes);
        if (choice.Position == choice.Last)
            return choice;

        int direction = choice.Last > choice.Position ? 1 : -1;
        Instruction run = _program.Instructions[choice.Index - 1];
        if (run.Operation == Operation.Greedy || Accepts(run.Set, choice.Position, direction))
            Remember(choice.Index, choice.Position + direction, choice.Last);

        return choice;
    }

    private int MatchRun(Instruction run, int next, int position)
    {
        int direction = run.Direction;
        int most = Math.Min(run.Max, direction > 0 ? _end - position : position - _start);
        int wanted = run.Operation == Operation.Lazy ? Math.Min(run.Min, most) : most;
        string text = _text;
        CharClass set = run.Set;
        int count = 0;
        for (int i = direction > 0 ? position : position - 1; count < wanted && set.Contains(text[i]); i += direction)
            count++;

        if (count < run.Min)
            return Failed;

        int reached = position + direction * count;
        if (count > run.Min && !run.KeepsAll)
            Remember(next, reached - direction, position + direction * run.Min);
        else if (run.Operation == Operation.Lazy && count < most && Accepts(set, reached, direction))
            Remember(next, reached + direction, position + direction * most);

        return reached;
    }

    private int MatchText(ReadOnlySpan<char> text, int position, int direction, bool ignoreCase)
    {
        int start = direction > 0 ? position : position - text.Length;
        if (start < _start || text.Length > _end - start)
            return Failed;

        ReadOnlySpan<char> found = _text.AsSpan(start, text.Length);
        return (ignoreCase ? Ordinal.CompareIgnoringCase(found, text) : Ordinal.Compare(found, text)) == 0
            ? position + direction * text.Length
            : Failed;
    }

    private int MatchCapture(Instruction step, int position)
    {
        CaptureRecord capture = _captures[_registers[step.Slot]];
        return _registers[step.Slot] == 0
            ? Failed
            : MatchText(
                _text.AsSpan(capture.Start, capture.End - capture.Start),
                position,
                step.Direction,
                step.Node.IgnoresCase);
    }

    private int ChooseRound(Instruction loop, int body, int position)
    {
        int rounds = _registers[loop.Register];
        if (rounds < loop.Node.Min)
            return body;

        // A round that matched nothing would repeat for ever.
        if (rounds == loop.Node.Max || (rounds > 0 && position == _registers[loop.Register + 1]))
            return loop.Target;

        Remember(loop.Node.IsLazy ? body : loop.Target, position, position);
        return loop.Node.IsLazy ? loop.Target : body;
    }

    private int Capture(Instruction step, int position)
    {
        int start = Math.Min(_registers[step.Register], position);
        int end = Math.Max(_registers[step.Register], position);
        if (step.BalancedSlot >= 0)
        {
            if (_registers[step.BalancedSlot] == 0)
                return Failed;

            CaptureRecord removed = _captures[_registers[step.BalancedSlot]];
            Set(step.BalancedSlot, removed.Previous);

            // A balancing group captures what lies between the two.
            int inner = Math.Max(start, removed.Start);
            int outer = Math.Min(end, removed.End);
            start = Math.Min(inner, outer);
            end = Math.Max(inner, outer);
        }

        if (step.Slot < 0)
            return position;

        int record = _registers[_program.Groups.Count] + 1;
        if (record == _captures.Length)
            Array.Resize(ref _captures, 2 * record);

        _captures[record] = new CaptureRecord { Start = start, End = end, Previous = _registers[step.Slot] };
        Set(_program.Groups.Count, record);
        Set(step.Slot, record);
        return position;
    }

    private bool IsAt(Anchor anchor, int position) => anchor switch
    {
        Anchor.TextStart => position == _start,
        Anchor.TextEnd => position == _end,
        Anchor.TextEndOrFinalNewline => position == _end || (position == _end - 1 && _text[position] == '\n'),
        Anchor.LineStart => position == _start || _text[position - 1] == '\n',
        Anchor.LineEnd => position == _end || _text[position] == '\n',
        Anchor.SearchStart => position == _searchStart,
        _ => (IsWordAt(position - 1) != IsWordAt(position)) == (anchor == Anchor.WordBoundary),
    };

    private bool IsWordAt(int index) => index >= _start && index < _end && CharClass.IsWord(_text[index]);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Accepts(CharClass set, int position, int direction) =>
        direction > 0
            ? position < _end && set.Contains(_text[position])
            : position > _start && set.Contains(_text[position - 1]);

    private void Remember(int index, int position, int last) =>
        _choices.Push(new Choice { Index = index, Position = position, Last = last, Changes = _trail.Count });

    private void Set(int register, int value)
    {
        _trail.Push(new Change { Register = register, Before = _registers[register] });
        _registers[register] = value;
    }

    private void Undo(int kept)
    {
        while (_trail.Count > kept)
        {
            Change change = _trail.Pop();
            _registers[change.Register] = change.Before;
        }
    }

    private struct Choice
    {
        public int Index;
        public int Position;
        public int Last;
        public int Changes;
    }

    private struct Change
    {
        public int Register;
        public int Before;
    }
}
