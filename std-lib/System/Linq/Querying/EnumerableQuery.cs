using System.Linq.Expressions;
using System.Reflection;

namespace System.Linq;

/// <summary>A query over objects in memory, which runs as the same calls of <see cref="Enumerable"/>.</summary>
public abstract class EnumerableQuery
{
    private protected EnumerableQuery()
    {
    }

    /// <summary>The tree in terms of plain sequences.</summary>
    private protected abstract Expression Plain { get; }

    /// <summary>
    /// Makes the query of the sequence's element type, from the sequence or from a tree of that type.
    /// </summary>
    internal static IQueryable Create(Type sequenceType, object source)
    {
        Type sequence = sequenceType.GetInterfaces().Prepend(sequenceType)
            .FirstOrDefault(type => type.IsGenericType && type.GetGenericTypeDefinition() == typeof(IEnumerable<>));
        if (sequence is null)
            throw new ArgumentException("'" + sequenceType + "' is not a generic sequence.");
        Type query = typeof(EnumerableQuery<>).MakeGenericType(sequence.GenericTypeArguments);
        Type parameter = source is Expression ? typeof(Expression) : sequence;
        return (IQueryable)query.GetConstructor(new[] { parameter }).Invoke(new[] { source });
    }

    private protected static TResult Evaluate<TResult>(Expression tree)
    {
        Expression body = Rewrite(Check.NotNull(tree, "expression"));
        return Expression.Lambda<Func<TResult>>(Expression.Convert(body, typeof(TResult))).Compile()();
    }

    /// <summary>Rewrites only the chain of operators. A query inside a lambda runs through its own provider.</summary>
    private protected static Expression Rewrite(Expression node)
    {
        if (node is ConstantExpression constant && constant.Value is EnumerableQuery query)
            return query.Plain;
        if (node is not MethodCallExpression call || call.Method.DeclaringType != typeof(Queryable))
            return node;
        Type[] parameters = Array.ConvertAll(call.Method.Parameters, parameter => PlainType(parameter.ParameterType));
        Type[] typeArguments = call.Method.TypeArguments;
        MethodInfo method = typeof(Enumerable).Lists.Methods
            .Where(candidate => candidate.Name == call.Method.Name && candidate.IsPublic)
            .Where(candidate => candidate.TypeArguments.Length == typeArguments.Length)
            .Select(candidate => typeArguments.Length == 0 ? candidate : candidate.MakeGenericMethod(typeArguments))
            .FirstOrDefault(candidate => ParameterInfo.TypesOf(candidate.Parameters).SequenceEqual(parameters));
        // AsQueryable has no counterpart, and needs none.
        return method is null ? node : Expression.Call(method, call.Arguments.Select(PlainArgument));
    }

    private static Expression PlainArgument(Expression argument) => argument switch
    {
        UnaryExpression quote when quote.NodeType == ExpressionType.Quote => quote.Operand,
        _ when argument.Type.IsSubclassOf(typeof(LambdaExpression)) => Expression.Call(
            argument, argument.Type.GetMethod(nameof(LambdaExpression.Compile), Type.EmptyTypes)),
        _ => Rewrite(argument),
    };

    private static Type PlainType(Type type)
    {
        Type definition = type.IsGenericType ? type.GetGenericTypeDefinition() : type;
        if (definition == typeof(Expression<>))
            return type.GenericTypeArguments[0];
        if (definition == typeof(IQueryable<>))
            return typeof(IEnumerable<>).MakeGenericType(type.GenericTypeArguments);
        if (definition == typeof(IOrderedQueryable<>))
            return typeof(IOrderedEnumerable<>).MakeGenericType(type.GenericTypeArguments);
        return definition == typeof(IQueryable) ? typeof(IEnumerable) : type;
    }
}
