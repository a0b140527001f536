namespace System.Text.RegularExpressions;

/// <summary>A compiled pattern, with what is known about where it can match.</summary>
internal sealed class PatternProgram
{
    // Looking further than this for what may follow an instruction would make compiling quadratic.
    private const int LookaheadLimit = 64;

    public readonly GroupTable Groups;
    public readonly Instruction[] Instructions;
    public readonly Instruction First;
    public readonly int RegisterCount;
    public readonly int VisitCount;
    public readonly bool IsBackward;
    public readonly bool IsLinear;

    /// <summary>Whether only the place where a search starts is worth trying.</summary>
    public readonly bool IsAnchored;

    /// <summary>Text that every match starts with, or null.</summary>
    public readonly string Prefix;

    /// <summary>The characters that a match can start with, or null if it may be empty.</summary>
    public readonly CharClass Openers;

    /// <summary>
    /// The set of an unbounded run that opens the pattern. An attempt that fails would fail anywhere inside that run.
    /// </summary>
    public readonly CharClass OpeningRun;

    /// <summary>Text that must end the opening run, and is quicker to find than its start; or null.</summary>
    public readonly string AfterOpeningRun;

    public PatternProgram(string pattern, RegexOptions options)
    {
        Node root = PatternParser.Parse(pattern, options, out Groups);
        IsBackward = (options & RegexOptions.RightToLeft) != 0;
        IsLinear = (options & RegexOptions.NonBacktracking) != 0;
        var compiler = new PatternCompiler(Groups, IsLinear);
        compiler.CompileWhole(root, IsBackward);
        Instructions = compiler.Code.ToArray();
        (RegisterCount, VisitCount) = (compiler.RegisterCount, compiler.VisitCount);
        Link();
        First = PastJumps(Instructions[0]);
        if (IsBackward)
            return;

        Instruction opening = PastMarks(First);
        IsAnchored = opening is { Operation: Operation.Anchor, Anchor: Anchor.TextStart or Anchor.SearchStart };
        Prefix = (opening.Operation == Operation.Anchor ? PastMarks(opening.Next) : opening).Text;
        bool refersBack = Array.Exists(Instructions, step => step.Operation == Operation.Backreference);
        if (opening is { Operation: Operation.Greedy or Operation.Lazy, Max: int.MaxValue } && !refersBack)
            OpeningRun = opening.Set;
        if (OpeningRun != null && PastMarks(opening.Next).Text is string text && !OpeningRun.Contains(text[0]))
            AfterOpeningRun = text;

        Starters starters = StartersOf(First, int.MaxValue);
        Openers = starters.AdmitsEnd ? null : new CharClass(c => starters.Admits(c));
    }

    private static Instruction PastJumps(Instruction step)
    {
        while (step?.Operation == Operation.Jump)
            step = step.Target ?? step.Next;
        return step;
    }

    private static Instruction PastMarks(Instruction step)
    {
        while (step.Operation is Operation.Mark or Operation.Capture)
            step = step.Next;
        return step;
    }

    private static Starters StartersOf(Instruction start, int limit)
    {
        Starters starters = default;
        var seen = new HashSet<Instruction>();
        for (var pending = new Stack<Instruction>([start]); pending.TryPop(out Instruction step);)
        {
            if (step == null || !seen.Add(step))
                continue;
            if (seen.Count > limit
                || step.Operation is Operation.Accept or Operation.Backward or Operation.Backreference)
                return Starters.Anything;

            bool endsLine = step.Anchor is Anchor.TextEnd or Anchor.TextEndOrFinalNewline or Anchor.LineEnd;
            starters |= step.Text != null
                ? Starters.Of(step.Text[0])
                : endsLine ? Starters.LineEnd : step.Set?.Starters ?? default;
            bool isTest =
                step.Operation == Operation.IfCaptured || step is { Operation: Operation.Probe, KeepsAll: false };
            bool stops =
                step.Text != null || endsLine || step is { Set: not null, Min: > 0 } or { Operation: Operation.Fail };
            pending.Push(isTest ? step.Alternative : stops ? null : step.Next);
            pending.Push(step.Operation == Operation.Probe && !isTest ? null : step.Target);
        }

        return starters;
    }

    private void Link()
    {
        foreach (Instruction step in Instructions)
        {
            step.Next = PastJumps(step.Next);
            step.Target = PastJumps(step.Target);
            step.Alternative = PastJumps(step.Alternative);
        }

        foreach (Instruction step in Instructions)
        {
            if (step.Operation is Operation.Fork or Operation.Greedy or Operation.Lazy)
                step.NextStarters = StartersOf(step.Next, LookaheadLimit);
            if (step.Operation == Operation.Fork)
                step.TargetStarters = StartersOf(step.Target, LookaheadLimit);
            if (step.Operation == Operation.Greedy)
                step.KeepsAll = !step.Set.Starters.SharesCharacterWith(step.NextStarters);
        }
    }
}
