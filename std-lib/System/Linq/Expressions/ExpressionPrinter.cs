using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>Writes a tree on one line, as <c>ToString</c> gives it. The bodies of statements are left out.</summary>
internal sealed class ExpressionPrinter
{
    // Parameters and labels that have no names, which are numbered as they are met.
    private readonly List<object> _unnamed = new();

    internal string Print(Expression node) => node switch
    {
        BinaryExpression binary => PrintBinary(binary),
        UnaryExpression unary => PrintUnary(unary),
        ConstantExpression constant => PrintConstant(constant.Value),
        ParameterExpression parameter =>
            (parameter.IsByRef ? "ref " : "") + NameOf(parameter, parameter.Name, "Param_"),
        DefaultExpression => "default(" + node.Type.Name + ")",
        LambdaExpression lambda =>
            (lambda.Parameters.Count == 1 ? Print(lambda.Parameters[0]) : "(" + List(lambda.Parameters) + ")") + " => "
                + Print(lambda.Body),
        MemberExpression access => Qualifier(access.Expression, access.Member) + "." + access.Member.Name,
        IndexExpression index =>
            Qualifier(index.Object, index.Indexer) + (index.Indexer is null ? "" : "." + index.Indexer.Name) + "["
                + List(index.Arguments) + "]",
        MethodCallExpression call => PrintCall(call),
        InvocationExpression invocation => "Invoke(" + List(invocation.Arguments.Prepend(invocation.Expression)) + ")",
        ConditionalExpression choice => "IIF(" + List(new[] { choice.Test, choice.IfTrue, choice.IfFalse }) + ")",
        TypeBinaryExpression test =>
            "(" + Print(test.Expression) + (test.NodeType == ExpressionType.TypeIs ? " Is " : " TypeEqual ")
                + test.TypeOperand.Name + ")",
        NewExpression creation => PrintNew(creation),
        NewArrayExpression array when array.NodeType == ExpressionType.NewArrayInit =>
            "new [] {" + List(array.Expressions) + "}",
        NewArrayExpression array => "new " + array.Type + "(" + List(array.Expressions) + ")",
        MemberInitExpression init => PrintNew(init.NewExpression) + " " + Braced(init.Bindings, Print),
        ListInitExpression init => PrintNew(init.NewExpression) + " " + Braced(init.Initializers, Print),
        BlockExpression block =>
            "{" + string.Concat(block.Variables.Select(variable => "var " + Print(variable) + ";")) + " ... }",
        GotoExpression jump =>
            jump.Kind.ToString().ToLowerInvariant() + " " + Print(jump.Target)
                + (jump.Value is null ? "" : " (" + Print(jump.Value) + ")"),
        LabelExpression label => "{ ... } " + Print(label.Target) + ":",
        LoopExpression => "loop { ... }",
        SwitchExpression choice => "switch (" + Print(choice.SwitchValue) + ") { ... }",
        TryExpression => "try { ... }",
        _ =>
            node.GetType().GetMethod(nameof(ToString), Type.EmptyTypes).DeclaringType == typeof(Expression)
                ? "[" + node.GetType().FullName + "]"
                : node.ToString(),
    };

    internal string Print(MemberBinding binding) => binding.Member.Name + " = " + binding switch
    {
        MemberAssignment assignment => Print(assignment.Expression),
        MemberMemberBinding members => Braced(members.Bindings, Print),
        _ => Braced(((MemberListBinding)binding).Initializers, Print),
    };

    internal string Print(ElementInit initializer) => initializer.AddMethod + "(" + List(initializer.Arguments) + ")";

    internal string Print(SwitchCase item) => "case (" + List(item.TestValues) + "): ...";

    internal string Print(CatchBlock handler) =>
        "catch (" + (handler.Test.Name + " " + handler.Variable?.Name).TrimEnd() + ") { ... }";

    private static string Braced<T>(IEnumerable<T> items, Func<T, string> print) =>
        "{" + string.Join(", ", items.Select(print)) + "}";

    private static string PrintConstant(object value) => value switch
    {
        null => "null",
        string text => "\"" + text + "\"",
        _ => value.ToString() == value.GetType().ToString() ? "value(" + value + ")" : value.ToString(),
    };

    private string Print(LabelTarget target) => NameOf(target, target.Name, "UnnamedLabel_");

    private string List(IEnumerable<Expression> nodes) => string.Join(", ", nodes.Select(node => Print(node)));

    private string Qualifier(Expression instance, MemberInfo member) =>
        instance is null ? member.DeclaringType.Name : Print(instance);

    private string NameOf(object named, string name, string prefix)
    {
        if (!string.IsNullOrEmpty(name))
            return name;
        if (!_unnamed.Contains(named))
            _unnamed.Add(named);
        return prefix + _unnamed.IndexOf(named);
    }

    private string PrintBinary(BinaryExpression node)
    {
        ExpressionType applied = Operators.Applied(node.NodeType);
        bool isAssignment = applied != node.NodeType;
        string symbol = Operators.Describe(applied).Symbol;
        if (applied is ExpressionType.And or ExpressionType.Or && TypeRules.IsBoolean(node.Type))
            symbol = isAssignment ? symbol + symbol : applied.ToString();
        symbol ??= applied == ExpressionType.Assign ? "=" : "??";
        return applied == ExpressionType.ArrayIndex
            ? Print(node.Left) + "[" + Print(node.Right) + "]"
            : "(" + Print(node.Left) + " " + symbol + (isAssignment ? "= " : " ") + Print(node.Right) + ")";
    }

    private string PrintUnary(UnaryExpression node)
    {
        string operand = node.Operand is null ? "" : Print(node.Operand);
        return node.NodeType switch
        {
            ExpressionType.Negate or ExpressionType.NegateChecked => "-" + operand,
            ExpressionType.UnaryPlus => "+" + operand,
            ExpressionType.Quote => operand,
            ExpressionType.PreIncrementAssign => "++" + operand,
            ExpressionType.PreDecrementAssign => "--" + operand,
            ExpressionType.PostIncrementAssign => operand + "++",
            ExpressionType.PostDecrementAssign => operand + "--",
            ExpressionType.OnesComplement => "~(" + operand + ")",
            ExpressionType.Throw => "throw(" + operand + ")",
            ExpressionType.TypeAs => "(" + operand + " As " + node.Type.Name + ")",
            ExpressionType.Convert or ExpressionType.ConvertChecked =>
                node.NodeType + "(" + operand + ", " + node.Type.Name + ")",
            _ => node.NodeType + "(" + operand + ")",
        };
    }

    private string PrintCall(MethodCallExpression node)
    {
        bool isExtension = node.Method.IsDefined(typeof(ExtensionAttribute), inherit: false);
        Expression instance = isExtension ? node.Arguments[0] : node.Object;
        return (instance is null ? "" : Print(instance) + ".") + node.Method.Name + "("
            + List(node.Arguments.Skip(isExtension ? 1 : 0)) + ")";
    }

    private string PrintNew(NewExpression node)
    {
        IEnumerable<string> arguments = node.Arguments.Select(
            (argument, index) => (node.Members is null ? "" : node.Members[index].Name + " = ") + Print(argument));
        return "new " + node.Type.Name + "(" + string.Join(", ", arguments) + ")";
    }
}
