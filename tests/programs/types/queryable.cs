// Queryable operators build a tree, which the provider for objects in memory runs.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;

class Person
{
    public string Name { get; set; }
    public int Age { get; set; }
}

static class Program
{
    static void Show(IEnumerable items) => Console.WriteLine(string.Join(" ", items.Cast<object>()));

    static IQueryable<T> OrderByName<T>(IQueryable<T> source, string property)
    {
        ParameterExpression item = Expression.Parameter(typeof(T), "item");
        LambdaExpression key = Expression.Lambda(Expression.Property(item, property), item);
        return source.Provider.CreateQuery<T>(Expression.Call(
            typeof(Queryable), "OrderByDescending", new[] { typeof(T), key.ReturnType }, source.Expression, Expression.Quote(key)));
    }

    static void Main()
    {
        var list = new List<Person> { new Person { Name = "Ann", Age = 31 }, new Person { Name = "Bo", Age = 9 }, new Person { Name = "Cy", Age = 31 } };
        IQueryable<Person> people = list.AsQueryable();
        IQueryable<int> ages = new[] { 9, 31 }.AsQueryable();
        IQueryable<string> names = people.Where(p => p.Age > 10).OrderBy(p => p.Age).ThenByDescending(p => p.Name).Select(p => p.Name).Take(5);
        Console.WriteLine(names.Expression);
        Show(names);
        list.Add(new Person { Name = "Di", Age = 40 });
        Show(names);
        Show(OrderByName(people, "age").Select(p => p.Name));
        Show(from age in ages join person in people on age equals person.Age group person by age into same select same.Key + ":" + same.Count());
        Show(people.Where(p => ages.Any(age => age == p.Age)).SelectMany(p => p.Name).Concat("!").Cast<object>());
        Console.WriteLine(people.Sum(p => p.Age) + " " + ages.Average() + " " + people.Max(p => p.Name) + " " + ages.Contains(9) + " " + ages.FirstOrDefault(age => age > 50, -1));
        IQueryable untyped = ((IEnumerable)list).AsQueryable();
        Console.WriteLine(untyped.ElementType + " " + untyped.Provider.Execute(Expression.Constant(1)));
    }
}
