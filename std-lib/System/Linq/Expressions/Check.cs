using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

/// <summary>Checks the parts that nodes are made from.</summary>
internal static class Check
{
    internal static T NotNull<T>(T value, string name) where T : class =>
        value ?? throw new ArgumentNullException(name);

    internal static ReadOnlyCollection<T> List<T>(IEnumerable<T> items, string name) where T : class =>
        Array.AsReadOnly(
            items is null ? Array.Empty<T>() : Array.ConvertAll(items.ToArray(), item => NotNull(item, name)));

    internal static bool AreSame<T>(IEnumerable<T> items, ReadOnlyCollection<T> current) where T : class =>
        items == current || (items ?? Array.Empty<T>()).SequenceEqual(current);

    internal static Type VariableType(Type type, string name) =>
        NotNull(type, name) == typeof(void)
            ? throw new ArgumentException("There are no values of type void.", name)
            : ValueType(type, name);

    internal static Type ValueType(Type type, string name) =>
        NotNull(type, name).ContainsGenericParameters || type.IsByRef || type.IsPointer
        ? throw new ArgumentException("An expression cannot be of type '" + type + "'.", name)
        : type;

    internal static Expression Readable(Expression expression, string name)
    {
        PropertyInfo property = (NotNull(expression, name) as IndexExpression)?.Indexer
            ?? (expression as MemberExpression)?.Member as PropertyInfo;
        return property?.CanRead == false
            ? throw new ArgumentException("'" + property.Name + "' cannot be read.", name)
            : expression;
    }

    internal static Expression Writable(Expression expression, string name)
    {
        bool isWritable = NotNull(expression, name) switch
        {
            ParameterExpression => true,
            IndexExpression index => index.Indexer?.CanWrite != false,
            MemberExpression access =>
                access.Member is FieldInfo field
                    ? !field.IsInitOnly && !field.IsLiteral
                    : ((PropertyInfo)access.Member).CanWrite,
            _ => false,
        };
        return isWritable
            ? expression
            : throw new ArgumentException("'" + expression + "' cannot be assigned to.", name);
    }

    /// <summary>A lambda also fits where its tree is wanted.</summary>
    internal static bool Fits(Expression expression, Type type) =>
        TypeRules.Passes(expression.Type, type)
            || (typeof(LambdaExpression).IsAssignableFrom(type) && type.IsInstanceOfType(expression));

    /// <summary>The expression, quoted if need be, which must fit the type.</summary>
    internal static Expression As(Expression expression, Type type, string name)
    {
        if (!Fits(Readable(expression, name), type))
            throw new ArgumentException(
                "An expression of type '" + expression.Type + "' cannot be used as a '" + type + "'.", name);
        return TypeRules.Passes(expression.Type, type) ? expression : Expression.Quote(expression);
    }

    /// <summary>Like <see cref="As"/>, except that any value may be discarded.</summary>
    internal static Expression Result(Expression expression, Type type, string name) =>
        type == typeof(void) ? Readable(expression, name) : As(expression, type, name);

    internal static ReadOnlyCollection<Expression> Arguments(
        MemberInfo callee, ParameterInfo[] parameters, IEnumerable<Expression> arguments)
    {
        Expression[] given = arguments?.ToArray() ?? Array.Empty<Expression>();
        if (given.Length != parameters.Length)
            throw new ArgumentException(
                "'" + callee + "' takes " + parameters.Length + " arguments, not " + given.Length + ".");
        return Array.AsReadOnly(
            Array.ConvertAll(
                parameters, parameter => As(given[parameter.Position], parameter.VariableType, nameof(arguments))));
    }

    /// <summary>A static member has no instance; any other has one of its declaring type.</summary>
    internal static Expression Instance(Expression instance, MemberInfo member, bool isStatic, string name)
    {
        if (isStatic != instance is null)
            throw new ArgumentException(
                "'" + member.Name + (isStatic ? "' is static, and takes no instance." : "' needs an instance."), name);
        if (!isStatic && !member.DeclaringType.IsAssignableFrom(Readable(instance, name).Type))
            throw new ArgumentException("'" + member.Name + "' is not a member of '" + instance.Type + "'.");
        return instance;
    }

    internal static ReadOnlyCollection<ParameterExpression> Declarations(
        IEnumerable<ParameterExpression> variables, string name)
    {
        ReadOnlyCollection<ParameterExpression> list = List(variables, name);
        return list.Distinct().Count() == list.Count
            ? list
            : throw new ArgumentException("A variable is declared twice in one scope.", name);
    }
}
