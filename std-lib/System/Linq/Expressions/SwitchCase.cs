using System.Collections.ObjectModel;

namespace System.Linq.Expressions;

/// <summary>One case of a switch.</summary>
public sealed class SwitchCase
{
    internal SwitchCase(Expression body, ReadOnlyCollection<Expression> testValues)
    {
        Body = body;
        TestValues = testValues;
    }

    public Expression Body { get; }

    public ReadOnlyCollection<Expression> TestValues { get; }

    public override string ToString() => new ExpressionPrinter().Print(this);

    public SwitchCase Update(IEnumerable<Expression> testValues, Expression body) =>
        Check.AreSame(testValues, TestValues) && body == Body
            ? this
            : Expression.SwitchCase(body, testValues);
}
