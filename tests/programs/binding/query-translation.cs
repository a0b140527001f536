// A type as the source of a query, and the names that a query gives to its pairs.
using System;
using System.Linq;
using System.Linq.Expressions;

Console.WriteLine(from x in Source select x + 1);
Console.WriteLine(from int x in Source where x > 0 select x);

var items = new[] { 1 }.AsQueryable();
ShowParameter(from x in items let y = x select y into z let w = z select w);
ShowParameter(from x in items from y in items select y into z let w = z select w);

static void ShowParameter(IQueryable query)
{
    var quoted = (UnaryExpression)((MethodCallExpression)query.Expression).Arguments[1];
    Console.WriteLine(((LambdaExpression)quoted.Operand).Parameters[0].Name);
}

class Source
{
    public static int Select(Func<int, int> selector) => selector(1);
    public static Source Cast<T>() => new();
    public string Where(Func<int, bool> predicate) => $"where {predicate(1)}";
}
