using System.Linq.Expressions;
using System.Reflection;

namespace System.Linq;

/// <summary>
/// The operators of <see cref="Enumerable"/> for queries. Each adds a call of itself to the query's tree.
/// </summary>
public static partial class Queryable
{
    public static IQueryable<TElement> AsQueryable<TElement>(this IEnumerable<TElement> source) =>
        Check.NotNull(source, nameof(source)) as IQueryable<TElement> ?? new EnumerableQuery<TElement>(source);

    public static IQueryable AsQueryable(this IEnumerable source) =>
        Check.NotNull(source, nameof(source)) as IQueryable ?? EnumerableQuery.Create(source.GetType(), source);

    // An operator passes itself as a delegate, which finds the exact overload and instantiation that is running.
    private static IQueryable<TResult> Query<TQuery, TResult>(Func<TQuery, IQueryable<TResult>> self, TQuery source)
        where TQuery : IQueryable =>
        ProviderOf(source).CreateQuery<TResult>(CallOf(self, source));

    private static IQueryable<TResult> Query<TQuery, T1, TResult>(
        Func<TQuery, T1, IQueryable<TResult>> self, TQuery source, T1 arg1)
        where TQuery : IQueryable =>
        ProviderOf(source).CreateQuery<TResult>(CallOf(self, source, arg1));

    private static IQueryable<TResult> Query<TQuery, T1, T2, TResult>(
        Func<TQuery, T1, T2, IQueryable<TResult>> self, TQuery source, T1 arg1, T2 arg2)
        where TQuery : IQueryable =>
        ProviderOf(source).CreateQuery<TResult>(CallOf(self, source, arg1, arg2));

    private static IQueryable<TResult> Query<TQuery, T1, T2, T3, TResult>(
        Func<TQuery, T1, T2, T3, IQueryable<TResult>> self, TQuery source, T1 arg1, T2 arg2, T3 arg3)
        where TQuery : IQueryable =>
        ProviderOf(source).CreateQuery<TResult>(CallOf(self, source, arg1, arg2, arg3));

    private static IQueryable<TResult> Query<TQuery, T1, T2, T3, T4, TResult>(
        Func<TQuery, T1, T2, T3, T4, IQueryable<TResult>> self, TQuery source, T1 arg1, T2 arg2, T3 arg3, T4 arg4)
        where TQuery : IQueryable =>
        ProviderOf(source).CreateQuery<TResult>(CallOf(self, source, arg1, arg2, arg3, arg4));

    private static IQueryable<TResult> Query<TQuery, T1, T2, T3, T4, T5, TResult>(
        Func<TQuery, T1, T2, T3, T4, T5, IQueryable<TResult>> self,
        TQuery source,
        T1 arg1,
        T2 arg2,
        T3 arg3,
        T4 arg4,
        T5 arg5)
        where TQuery : IQueryable =>
        ProviderOf(source).CreateQuery<TResult>(CallOf(self, source, arg1, arg2, arg3, arg4, arg5));

    private static TResult Run<TQuery, TResult>(Func<TQuery, TResult> self, TQuery source) where TQuery : IQueryable =>
        ProviderOf(source).Execute<TResult>(CallOf(self, source));

    private static TResult Run<TQuery, T1, TResult>(Func<TQuery, T1, TResult> self, TQuery source, T1 arg1)
        where TQuery : IQueryable =>
        ProviderOf(source).Execute<TResult>(CallOf(self, source, arg1));

    private static TResult Run<TQuery, T1, T2, TResult>(
        Func<TQuery, T1, T2, TResult> self, TQuery source, T1 arg1, T2 arg2)
        where TQuery : IQueryable =>
        ProviderOf(source).Execute<TResult>(CallOf(self, source, arg1, arg2));

    private static TResult Run<TQuery, T1, T2, T3, TResult>(
        Func<TQuery, T1, T2, T3, TResult> self, TQuery source, T1 arg1, T2 arg2, T3 arg3)
        where TQuery : IQueryable =>
        ProviderOf(source).Execute<TResult>(CallOf(self, source, arg1, arg2, arg3));

    private static IQueryProvider ProviderOf(IQueryable source) => Check.NotNull(source, nameof(source)).Provider;

    private static Expression CallOf(Delegate self, params object[] arguments)
    {
        MethodInfo method = self.Method;
        ParameterInfo[] declared = (method.IsGenericMethod ? method.GetGenericMethodDefinition() : method).Parameters;
        return Expression.Call(
            method,
            method.Parameters.Select((parameter, i) => Argument(arguments[i], parameter, declared[i].ParameterType)));
    }

    /// <summary>The declared type tells a query or a lambda from an element that happens to be one.</summary>
    private static Expression Argument(object value, ParameterInfo parameter, Type declared)
    {
        if (declared.IsSubclassOf(typeof(LambdaExpression)))
            return Expression.Quote((Expression)Check.NotNull(value, parameter.Name));
        if (!declared.IsGenericParameter && typeof(IEnumerable).IsAssignableFrom(declared)
            && Check.NotNull(value, parameter.Name) is IQueryable query)
            return query.Expression;
        return Expression.Constant(value, parameter.ParameterType);
    }
}
