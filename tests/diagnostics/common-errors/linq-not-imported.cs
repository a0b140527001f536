// LINQ operators are used without importing their namespace, and an enum member is unknown.
using System.Collections.Generic;

enum Level { Low, High }

class Filters
{
    public object Found(List<int> values) => values.FindAll(v => v > 0);

    public object Ordered(List<int> values) => values.OrderBy(v => v); // error CS1061

    public Level Top() => Level.High;

    public Level Middle() => Level.Medium; // error CS0117
}
