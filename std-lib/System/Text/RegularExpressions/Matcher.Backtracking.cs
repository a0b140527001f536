namespace System.Text.RegularExpressions;

/// <summary>The stack, and the way back when an instruction fails.</summary>
internal sealed partial class Matcher
{
    private const int StepsBetweenClockReads = 1 << 12;

    private Frame[] _stack = new Frame[32];
    private int _height;
    private int _steps;
    private long _deadline;

    // A bit for each Visit at each position from the start of the search. Only the words in use need clearing.
    private ulong[] _visited = [];
    private int _visitedWords;

    private void Reset(int from)
    {
        _searchStart = from;
        _height = _captureCount = 0;
        for (int slot = program.Groups.Count - 1; slot > 0; slot--)
            _registers[slot] = 0;
        for (; _visitedWords > 0; _visitedWords--)
            _visited[_visitedWords - 1] = 0;
        TimeSpan timeout = regex.MatchTimeout;
        _deadline = timeout.Ticks < 0 ? long.MaxValue : Environment.TickCount64 + (long)timeout.TotalMilliseconds;
    }

    /// <summary>Undoes changes back to the latest choice above a height that has something left to try.</summary>
    private (Instruction Next, int Position) Backtrack(ReadOnlySpan<char> text, int floor)
    {
        if (++_steps % StepsBetweenClockReads == 0 && Environment.TickCount64 > _deadline)
            throw new RegexMatchTimeoutException(text.ToString(), regex.ToString(), regex.MatchTimeout);

        while (_height > floor)
        {
            ref Frame frame = ref _stack[--_height];
            if (frame.Origin < 0)
            {
                (_registers[~frame.Origin], _captureCount) = (frame.Position, frame.Limit);
                continue;
            }

            Instruction origin = program.Instructions[frame.Origin];
            if (origin.Set == null)
                return (origin.IsLazy ? origin.Next : origin.Target, frame.Position);

            // A run stays on the stack for as long as it has other lengths to offer.
            if ((frame.Position = Adjust(text, origin, frame.Position, frame.Limit)) != Failed)
            {
                _height++;
                return (origin.Next, frame.Position);
            }
        }

        return (null, Failed);
    }

    /// <summary>
    /// Moves the end of a run towards its limit, to the next place where the rest of the pattern might match.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Adjust(ReadOnlySpan<char> text, Instruction run, int end, int limit)
    {
        if (run.Operation == Operation.Backward)
            return end == limit ? Failed : !run.IsLazy ? end + 1 : run.Set.Contains(text[end - 1]) ? end - 1 : Failed;

        while (end != limit && (!run.IsLazy || run.Set.Contains(text[end])))
        {
            end += run.IsLazy ? 1 : -1;
            if (run.NextStarters.Admits(text, end))
                return end;
        }

        return Failed;
    }

    /// <summary>Forgets the choices above a height, and keeps the changes so that they can still be undone.</summary>
    private void DropChoices(int floor)
    {
        int top = _height;
        _height = floor;
        foreach (Frame frame in _stack.AsSpan(floor..top))
        {
            if (frame.Origin < 0)
                _stack[_height++] = frame;
        }
    }

    private bool IsFirstVisit(Instruction visit, int position)
    {
        long bit = (long)(position - _searchStart) * program.VisitCount + visit.Slot;
        int word = checked((int)(bit >> 6));
        if (word >= _visited.Length)
            Array.Resize(ref _visited, Growth.Next(_visited.Length, word + 1));
        _visitedWords = Math.Max(_visitedWords, word + 1);
        ulong before = _visited[word];
        _visited[word] |= 1ul << (int)bit;
        return _visited[word] != before;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Set(int register, int value)
    {
        Push(~register, _registers[register], _captureCount);
        _registers[register] = value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Push(int origin, int position, int limit)
    {
        if (_height == _stack.Length)
            Grow();
        _stack[_height++] = new Frame { Origin = origin, Position = position, Limit = limit };
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow() => Array.Resize(ref _stack, Growth.Next(_height, _height + 1));

    /// <summary>
    /// A choice that an instruction made. If the origin is the complement of a register instead, the other two fields
    /// are its earlier value and the earlier count of captures.
    /// </summary>
    private struct Frame
    {
        public int Origin;
        public int Position;
        public int Limit;
    }
}
