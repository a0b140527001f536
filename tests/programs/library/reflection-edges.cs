using System;
using System.Linq.Expressions;

Show(Type.GetType("System.Int32[] "), Type.GetType("System.Int32[ , ]"), Type.GetType("System.Int32 "));
Show(Type.GetType("System.Collections.Generic.Dictionary`2[ [System.Int32] , [System.String] ]"));

object[] arguments = [Type.Missing];
Show(typeof(Days).GetMethod(nameof(Days.OrMonday)).Invoke(null, arguments), arguments[0]);

object[] strings = new string[] { "a", "b" };
Show(strings[1..].GetType(), strings[1..][0]);

foreach (int? number in new int?[] { null, 1 })
{
    Expression first = Expression.Constant(number, typeof(int?));
    Show(Run(Expression.Coalesce(first, Expression.Constant(2.5m))), Run(Expression.Coalesce(first, Expression.Constant(2L))));
}

// A nullable value is boxed as what it holds.
Type nullable = typeof(long?);
Show(nullable.GetProperty("Value").GetValue(256L), nullable.GetProperty("HasValue").GetValue(0L));
Show(nullable.GetMethod("ToString").Invoke(5L, null), nullable.GetConstructors()[0].Invoke([6L]));
Show(Delegate.CreateDelegate(typeof(Func<long>), 5L, nullable.GetMethod("get_Value"), throwOnBindFailure: false) is null);

Show(Run(Expression.Convert(Expression.Constant(strings, typeof(IComparable[])), typeof(ICloneable[]))).GetType());

static object Run(Expression body) => Expression.Lambda(body).Compile().DynamicInvoke();

static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static class Days
{
    public static DayOfWeek? OrMonday(DayOfWeek? day = DayOfWeek.Monday) => day;
}
