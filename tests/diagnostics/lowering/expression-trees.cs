using System;
using System.Linq.Expressions;

class Trees
{
    public static int Field;
    static Expression<Func<int>> A() => () => Field = 1; // error CS0832
    static Expression<Func<string, int?>> B() => s => s?.Length; // error CS8072
    static Expression<Func<object, bool>> C() => o => o is int n; // error CS8122
    static Expression<Func<int, int>> D() => n => n switch { _ => 1 }; // error CS8514
    static Expression<Func<string, string>> E() => s => s ?? throw null; // error CS8188
    Expression<Func<string>> F() => () => base.ToString(); // error CS0831
}
