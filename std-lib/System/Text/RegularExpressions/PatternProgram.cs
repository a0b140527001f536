namespace System.Text.RegularExpressions;

/// <summary>A pattern compiled to instructions for <see cref="Matcher"/>.</summary>
internal sealed class PatternProgram
{
    public readonly GroupTable Groups;
    public readonly Instruction[] Instructions;

    /// <summary>The characters that a match can start with, or null if it may be empty.</summary>
    public readonly CharClass Starters;

    /// <summary>
    /// The set of an unbounded run that opens the pattern. An attempt that fails would fail anywhere inside that run.
    /// </summary>
    public readonly CharClass OpeningRun;
    public readonly int Direction;
    private readonly List<Instruction> _code = new();

    public PatternProgram(string pattern, RegexOptions options)
    {
        Node root = PatternParser.Parse(pattern, options, out Groups);
        Direction = (options & RegexOptions.RightToLeft) != 0 ? -1 : 1;
        RegisterCount = Groups.Count + 1;
        Compile(new Node(NodeKind.Capture, root) { Group = "0" }, Direction);
        Emit(Operation.Accept);
        Instructions = _code.ToArray();
        Instruction first = _code.Find(step => step.Operation != Operation.Mark);
        bool refersBack = _code.Exists(step => step.Operation == Operation.Backreference);
        OpeningRun = first.Operation == Operation.Greedy && first.Max == int.MaxValue && !refersBack ? first.Set : null;
        var starters = new List<CharClass>();
        if (!MayBeEmpty(root, starters))
            Starters = new CharClass(c => starters.Exists(set => set.Contains(c)));
    }

    /// <summary>
    /// The registers hold the last capture of each group, then the number of captures, then what instructions keep.
    /// </summary>
    public int RegisterCount { get; private set; }

    private static CharClass SetOf(Node node) =>
        node.Kind == NodeKind.Literal ? new CharClass(c => c == node.Literal) : node.Set;

    private bool MayBeEmpty(Node node, List<CharClass> starters)
    {
        switch (node.Kind)
        {
            case NodeKind.Literal or NodeKind.Set:
                starters.Add(SetOf(node));
                return false;
            case NodeKind.Anchor or NodeKind.Lookaround:
                return true;
            case NodeKind.Backreference or NodeKind.Conditional:
                starters.Add(new CharClass(_ => true));
                return true;
            case NodeKind.Alternation:
                return node.Children.FindAll(branch => MayBeEmpty(branch, starters)).Count > 0;
            default:
                return InOrder(node, Direction).TrueForAll(child => MayBeEmpty(child, starters))
                    || (node.Kind == NodeKind.Repeat && node.Min == 0);
        }
    }

    private static List<Node> InOrder(Node node, int direction)
    {
        var children = new List<Node>(node.Children);
        if (direction < 0)
            children.Reverse();

        return children;
    }

    private void Compile(Node node, int direction)
    {
        switch (node.Kind)
        {
            case NodeKind.Literal or NodeKind.Set:
                EmitRun(Operation.Greedy, node, 1, 1, direction);
                break;
            case NodeKind.Anchor:
                Emit(Operation.Anchor).Node = node;
                break;
            case NodeKind.Backreference:
                Add(new Instruction
                {
                    Operation = Operation.Backreference,
                    Node = node,
                    Slot = Groups.SlotOf(node.Group),
                    Direction = direction
                });
                break;
            case NodeKind.Sequence:
                CompileSequence(InOrder(node, direction), direction);
                break;
            case NodeKind.Alternation:
                CompileAlternation(node.Children, direction);
                break;
            case NodeKind.Repeat:
                CompileRepeat(node, direction);
                break;
            case NodeKind.Capture:
                CompileCapture(node, direction);
                break;
            case NodeKind.Atomic or NodeKind.Lookaround:
                CompileAssertion(node, direction);
                break;
            case NodeKind.Conditional:
                CompileConditional(node, direction);
                break;
        }
    }

    private void CompileSequence(List<Node> nodes, int direction)
    {
        for (int i = 0; i < nodes.Count;)
        {
            var text = new StringBuilder();
            for (; i < nodes.Count && nodes[i].Kind == NodeKind.Literal; i++)
                text.Insert(direction > 0 ? text.Length : 0, nodes[i].Literal);

            if (text.Length > 0)
                Add(new Instruction { Operation = Operation.Text, Text = text.ToString(), Direction = direction });
            else
                Compile(nodes[i++], direction);
        }
    }

    private void CompileAlternation(List<Node> branches, int direction)
    {
        var exits = new List<Instruction>();
        for (int i = 0; i < branches.Count - 1; i++)
        {
            Instruction fork = Emit(Operation.Fork);
            Compile(branches[i], direction);
            exits.Add(Emit(Operation.Jump));
            fork.Target = _code.Count;
        }

        Compile(branches[branches.Count - 1], direction);
        exits.ForEach(exit => exit.Target = _code.Count);
    }

    private void CompileRepeat(Node node, int direction)
    {
        Node body = node.Children[0];
        if (body.Kind is NodeKind.Literal or NodeKind.Set)
        {
            EmitRun(node.IsLazy ? Operation.Lazy : Operation.Greedy, body, node.Min, node.Max, direction);
            return;
        }

        int register = Emit(Operation.Enter).Register = RegisterCount;
        RegisterCount += 2;
        int head = _code.Count;
        Instruction loop = Add(new Instruction { Operation = Operation.Loop, Node = node, Register = register });
        Emit(Operation.Round).Register = register;
        Compile(body, direction);
        Emit(Operation.Jump).Target = head;
        loop.Target = _code.Count;
    }

    private void CompileCapture(Node node, int direction)
    {
        int register = Emit(Operation.Mark).Register = RegisterCount++;
        Compile(node.Children[0], direction);
        Add(new Instruction
        {
            Operation = Operation.Capture,
            Register = register,
            Slot = Groups.SlotOf(node.Group ?? ""),
            BalancedSlot = Groups.SlotOf(node.Balanced ?? "")
        });
    }

    private void CompileAssertion(Node node, int direction)
    {
        Instruction probe = EmitProbe(
            node.Children[0], node.Kind == NodeKind.Atomic ? direction : node.LooksBehind ? -1 : 1);
        probe.Node = node;
        int fail = _code.Count;
        Emit(Operation.Fail);
        probe.Target = node.IsNegated ? fail : fail + 1;
        probe.Alternative = node.IsNegated ? fail + 1 : fail;
    }

    private void CompileConditional(Node node, int direction)
    {
        Instruction test = node.Children[2] != null
            ? EmitProbe(node.Children[2], direction)
            : Add(new Instruction { Operation = Operation.IfCaptured, Slot = Groups.SlotOf(node.Group) });
        test.Node = node;
        test.Target = _code.Count;
        Compile(node.Children[0], direction);
        Instruction exit = Emit(Operation.Jump);
        test.Alternative = _code.Count;
        Compile(node.Children[1], direction);
        exit.Target = _code.Count;
    }

    private Instruction EmitProbe(Node body, int direction)
    {
        Instruction probe = Emit(Operation.Probe);
        Compile(body, direction);
        Emit(Operation.Accept);
        return probe;
    }

    private void EmitRun(Operation operation, Node character, int min, int max, int direction) =>
        Add(
            new Instruction { Operation = operation, Set = SetOf(character), Min = min, Max = max,
            Direction = direction });

    private Instruction Emit(Operation operation) => Add(new Instruction { Operation = operation });

    private Instruction Add(Instruction instruction)
    {
        Instruction previous = _code.Count > 0 ? _code[_code.Count - 1] : null;
        if (previous?.Operation == Operation.Greedy && instruction.Operation == Operation.Text
            && instruction.Direction > 0)
            previous.KeepsAll = !previous.Set.Contains(instruction.Text[0]);

        _code.Add(instruction);
        return instruction;
    }
}
