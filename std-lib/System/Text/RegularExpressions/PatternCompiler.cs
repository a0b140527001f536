namespace System.Text.RegularExpressions;

/// <summary>Turns the nodes of a pattern into instructions.</summary>
internal sealed class PatternCompiler(GroupTable groups, bool isLinear)
{
    // A linear search cannot count, so its loops are written out, up to this size.
    private const int LinearLimit = 50_000;

    public List<Instruction> Code { get; } = [];

    /// <summary>The registers hold the last capture of each group, and then what instructions keep.</summary>
    public int RegisterCount { get; private set; } = groups.Count;

    public int VisitCount { get; private set; }

    public void CompileWhole(Node node, bool isBackward)
    {
        Compile(node, isBackward);
        Emit(Operation.Accept);
    }

    private static Instruction Label() => new(Operation.Jump);

    private static Node Unwrapped(Node node) =>
        node is { Kind: NodeKind.Sequence or NodeKind.Alternation, Children: [Node only] } ? Unwrapped(only) : node;

    private static bool MayBeEmpty(Node node) => node.Kind switch
    {
        NodeKind.Literal or NodeKind.Set => false,
        NodeKind.Alternation => node.Children.Exists(MayBeEmpty),
        NodeKind.Repeat => node.Min == 0 || MayBeEmpty(node.Children[0]),
        NodeKind.Sequence or NodeKind.Capture or NodeKind.Atomic => node.Children.TrueForAll(MayBeEmpty),
        _ => true,
    };

    private void Compile(Node node, bool isBackward)
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        if (isLinear
            && (node.Kind >= NodeKind.Backreference || node.Balanced != null || node.Anchor == Anchor.SearchStart))
            throw new NotSupportedException(
                "NonBacktracking cannot be used with backreferences, lookarounds, atomic or balancing groups, "
                + "conditionals or \\G.");

        switch (node.Kind)
        {
            case NodeKind.Literal or NodeKind.Set:
                EmitRun(node, new Node(NodeKind.Repeat) { Min = 1, Max = 1 }, isBackward);
                break;
            case NodeKind.Anchor:
                Emit(Operation.Anchor).Anchor = node.Anchor;
                break;
            case NodeKind.Backreference:
                Instruction reference = Add(new(Operation.Backreference) { Slot = groups.SlotOf(node.Group) });
                (reference.IsBackward, reference.IgnoresCase) = (isBackward, node.IgnoresCase);
                break;
            case NodeKind.Sequence:
                CompileSequence(node.Children, isBackward);
                break;
            case NodeKind.Alternation:
                CompileAlternation(node.Children, isBackward);
                break;
            case NodeKind.Repeat:
                CompileRepeat(node, Unwrapped(node.Children[0]), isBackward);
                break;
            case NodeKind.Capture:
                CompileCapture(node, isBackward);
                break;
            case NodeKind.Atomic or NodeKind.Lookaround:
                CompileAssertion(node, isBackward);
                break;
            case NodeKind.Conditional:
                CompileConditional(node, isBackward);
                break;
        }
    }

    private void CompileSequence(List<Node> nodes, bool isBackward)
    {
        for (int i = 0; i < nodes.Count;)
        {
            var text = new StringBuilder();
            for (; !isBackward && i < nodes.Count && nodes[i].Kind == NodeKind.Literal; i++)
                text.Append(nodes[i].Literal);
            if (text.Length > 0)
                Emit(Operation.Text).Text = text.ToString();
            else
                Compile(nodes[isBackward ? nodes.Count - ++i : i++], isBackward);
        }
    }

    private void CompileAlternation(List<Node> branches, bool isBackward)
    {
        Instruction end = Label();
        for (int i = 0; i < branches.Count - 1; i++)
        {
            Instruction rest = Label();
            EmitChoice(rest, isLazy: false);
            Compile(branches[i], isBackward);
            JumpTo(end);
            Add(rest);
        }

        Compile(branches[^1], isBackward);
        Add(end);
    }

    private void CompileRepeat(Node repeat, Node body, bool isBackward)
    {
        if (body.Kind is NodeKind.Literal or NodeKind.Set && (!isLinear || repeat.Min == repeat.Max))
            EmitRun(body, repeat, isBackward);
        else if (isLinear || repeat.Max <= 1 || (repeat is { Min: <= 1, Max: int.MaxValue } && !MayBeEmpty(body)))
            CompileUncounted(repeat, body, isBackward);
        else
            CompileCounted(repeat, body, isBackward);
    }

    private void CompileUncounted(Node repeat, Node body, bool isBackward)
    {
        Instruction end = Label();
        bool isEndless = repeat.Max == int.MaxValue;
        int copies = isEndless ? Math.Max(repeat.Min, 1) : repeat.Max;
        Instruction last = null;
        for (int round = 0; round < copies; round++)
        {
            if (round >= repeat.Min)
                EmitChoice(end, repeat.IsLazy);
            last = Add(Label());
            Compile(body, isBackward);
        }

        if (isEndless)
        {
            EmitChoice(end, repeat.IsLazy);
            JumpTo(last);
        }

        Add(end);
    }

    private void CompileCounted(Node repeat, Node body, bool isBackward)
    {
        int register = Emit(Operation.Enter).Register = RegisterCount;
        RegisterCount += 2;
        Instruction loop =
            Add(new(Operation.Loop) { Min = repeat.Min, Max = repeat.Max, IsLazy = repeat.IsLazy, Target = Label() });
        loop.Register = Emit(Operation.Round).Register = register;
        Compile(body, isBackward);
        JumpTo(loop);
        Add(loop.Target);
    }

    private void CompileCapture(Node node, bool isBackward)
    {
        int register = Emit(Operation.Mark).Register = RegisterCount++;
        Compile(node.Children[0], isBackward);
        Instruction capture =
            Add(new(Operation.Capture) { Register = register, Slot = groups.SlotOf(node.Group ?? "") });
        capture.BalancedSlot = groups.SlotOf(node.Balanced ?? "");
    }

    private void CompileAssertion(Node node, bool isBackward)
    {
        bool isAtomic = node.Kind == NodeKind.Atomic;
        Instruction probe = Add(new(Operation.Probe) { KeepsAll = isAtomic });
        CompileWhole(node.Children[0], isAtomic ? isBackward : node.LooksBehind);
        (Instruction fail, Instruction pass) = (Emit(Operation.Fail), Add(Label()));
        (probe.Target, probe.Alternative) = node.IsNegated ? (fail, pass) : (pass, fail);
    }

    private void CompileConditional(Node node, bool isBackward)
    {
        Instruction test = Emit(node.Children[2] != null ? Operation.Probe : Operation.IfCaptured);
        if (node.Children[2] != null)
            CompileWhole(node.Children[2], isBackward);
        else
            test.Slot = groups.SlotOf(node.Group);

        Instruction end = Label();
        test.Target = Add(Label());
        Compile(node.Children[0], isBackward);
        JumpTo(end);
        test.Alternative = Add(Label());
        Compile(node.Children[1], isBackward);
        Add(end);
    }

    private void EmitRun(Node character, Node repeat, bool isBackward)
    {
        Operation operation = isBackward
            ? Operation.Backward
            : repeat is { Min: 1, Max: 1 } ? Operation.One : repeat.IsLazy ? Operation.Lazy : Operation.Greedy;
        CharClass set = character.Set ??= new CharClass(character.Literal);
        Add(new(operation) { Set = set, Min = repeat.Min, Max = repeat.Max, IsLazy = repeat.IsLazy });
    }

    /// <summary>Chooses between what follows and a label, which a lazy choice tries first.</summary>
    private void EmitChoice(Instruction label, bool isLazy)
    {
        if (isLinear)
            Emit(Operation.Visit).Slot = VisitCount++;
        Instruction fork = Emit(Operation.Fork);
        if (isLazy)
            JumpTo(label);
        fork.Target = isLazy ? Add(Label()) : label;
    }

    private void JumpTo(Instruction label) => Emit(Operation.Jump).Target = label;

    private Instruction Emit(Operation operation) => Add(new Instruction(operation));

    private Instruction Add(Instruction instruction)
    {
        if (isLinear && Code.Count == LinearLimit)
            throw new NotSupportedException("The pattern is too large for NonBacktracking.");
        if (Code.Count > 0)
            Code[^1].Next = instruction;
        instruction.Index = Code.Count;
        Code.Add(instruction);
        return instruction;
    }
}
