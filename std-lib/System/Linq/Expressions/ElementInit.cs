using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>One call of Add in a collection initializer.</summary>
public sealed class ElementInit
{
    internal ElementInit(MethodInfo addMethod, ReadOnlyCollection<Expression> arguments)
    {
        AddMethod = addMethod;
        Arguments = arguments;
    }

    public MethodInfo AddMethod { get; }

    public ReadOnlyCollection<Expression> Arguments { get; }

    public override string ToString() => new ExpressionPrinter().Print(this);

    public ElementInit Update(IEnumerable<Expression> arguments) =>
        Check.AreSame(arguments, Arguments)
            ? this
            : Expression.ElementInit(AddMethod, arguments);
}
