namespace System.Text.RegularExpressions;

/// <summary>What each instruction does on the way forward.</summary>
internal sealed partial class Matcher
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int MatchText(ReadOnlySpan<char> text, string expected, int position)
    {
        if (expected.Length > text.Length - position)
            return Failed;

        foreach (char c in expected)
        {
            if (text[position++] != c)
                return Failed;
        }

        return position;
    }

    private static bool IsWordAt(ReadOnlySpan<char> text, int index) =>
        (uint)index < (uint)text.Length && (CharClass.IsWord(text[index]) || text[index] is '\u200C' or '\u200D');

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int MatchGreedily(ReadOnlySpan<char> text, Instruction run, int position)
    {
        int end = run.Set.Find(
            run.Max < text.Length - position ? text.Slice(0, position + run.Max) : text, position, isMember: false);
        if (end - position > run.Min && !run.KeepsAll)
            Push(run.Index, end, position + run.Min);
        return end - position >= run.Min ? end : Failed;
    }

    private int MatchLazily(ReadOnlySpan<char> text, Instruction run, int position)
    {
        int most = Math.Min(run.Max, text.Length - position);
        if (run.Min > most || run.Set.Find(text.Slice(position, run.Min), 0, isMember: false) < run.Min)
            return Failed;

        Push(run.Index, position + run.Min, position + most);
        return position + run.Min;
    }

    private int MatchBackward(ReadOnlySpan<char> text, Instruction run, int position)
    {
        int most = Math.Min(run.Max, position);
        int count = 0;
        while (count < (run.IsLazy ? Math.Min(run.Min, most) : most) && run.Set.Contains(text[position - count - 1]))
            count++;
        if (count < run.Min)
            return Failed;

        Push(run.Index, position - count, position - (run.IsLazy ? most : run.Min));
        return position - count;
    }

    private int MatchCapture(ReadOnlySpan<char> text, Instruction step, int position)
    {
        ReadOnlySpan<char> captured = Captured(text, step.Slot);
        if (_registers[step.Slot] == 0)
            return Failed;
        if (step.IsBackward)
            return Ordinal.EndsWith(text[..position], captured, step.IgnoresCase) ? position - captured.Length : Failed;

        return Ordinal.StartsWith(text[position..], captured, step.IgnoresCase) ? position + captured.Length : Failed;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Instruction Choose(ReadOnlySpan<char> text, Instruction fork, int position)
    {
        if (!fork.NextStarters.Admits(text, position))
            return fork.Target;
        if (fork.TargetStarters.Admits(text, position))
            Push(fork.Index, position, position);
        return fork.Next;
    }

    private Instruction ChooseRound(Instruction loop, int position)
    {
        int rounds = _registers[loop.Register];
        if (rounds < loop.Min)
            return loop.Next;

        // A round that matched nothing would repeat for ever.
        if (rounds == loop.Max || (rounds > 0 && position == _registers[loop.Register + 1]))
            return loop.Target;

        Push(loop.Index, position, position);
        return loop.IsLazy ? loop.Target : loop.Next;
    }

    /// <summary>Removes the last capture of one group, and gives another what lies between the two.</summary>
    private int Balance(Instruction step, int position)
    {
        if (_registers[step.BalancedSlot] == 0)
            return Failed;

        CaptureRecord removed = _captures[_registers[step.BalancedSlot]];
        Set(step.BalancedSlot, removed.Previous);
        int mark = _registers[step.Register];
        if (step.Slot >= 0)
            Record(
                step.Slot,
                Math.Max(Math.Min(mark, position), removed.Start),
                Math.Min(Math.Max(mark, position), removed.End));
        return position;
    }

    private void Record(int slot, int oneEnd, int otherEnd)
    {
        int record = _captureCount + 1;
        if (record == _captures.Length)
            Array.Resize(ref _captures, 2 * record);
        int previous = program.IsLinear ? 0 : _registers[slot];
        (int start, int end) = (Math.Min(oneEnd, otherEnd), Math.Max(oneEnd, otherEnd));
        _captures[record] = new CaptureRecord { Start = start, End = end, Previous = previous };
        Set(slot, record);
        _captureCount = record;
    }

    private bool IsAt(ReadOnlySpan<char> text, Anchor anchor, int position) => anchor switch
    {
        Anchor.TextStart => position == 0,
        Anchor.TextEnd => position == text.Length,
        Anchor.TextEndOrFinalNewline => text.Slice(position) is [] or ['\n'],
        Anchor.LineStart => position == 0 || text[position - 1] == '\n',
        Anchor.LineEnd => position == text.Length || text[position] == '\n',
        Anchor.SearchStart => position == _searchStart,
        _ => (IsWordAt(text, position - 1) != IsWordAt(text, position)) == (anchor == Anchor.WordBoundary),
    };
}
