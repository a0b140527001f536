// Expression trees that are made with the factories are checked, printed, rewritten and compiled.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using static System.Linq.Expressions.Expression;

struct Point { public int X; public int Bump() => ++X; }

class Holder
{
    public Point Point;
    public int Count { get; set; }
    public static void Double(ref int value) => value *= 2;
}

delegate void Change(ref int value);

class Squared : Expression
{
    readonly Expression _operand;

    public Squared(Expression operand) => _operand = operand;

    public override ExpressionType NodeType => ExpressionType.Extension;
    public override Type Type => _operand.Type;
    public override bool CanReduce => true;
    public override Expression Reduce() => Multiply(_operand, _operand);
}

class Doubler : ExpressionVisitor
{
    protected override Expression VisitConstant(ConstantExpression node) => node.Value is int value ? Constant(value * 2) : node;
}

static class Program
{
    static readonly ParameterExpression N = Parameter(typeof(int), "n");

    static Expression Say(Expression text) => Call(typeof(Console).GetMethod("Write", new[] { typeof(object) }), Convert(text, typeof(object)));

    static void Try(Func<object> action)
    {
        try { Console.Write(" [" + action() + "]"); }
        catch (Exception e) { Console.Write(" " + e.GetType().Name); }
    }

    static void Run(Expression body, params int[] inputs)
    {
        Console.Write(body + " ->");
        Delegate compiled = Lambda(body, N).Compile();
        foreach (int input in inputs)
            Try(() => compiled.DynamicInvoke(input));
        Console.WriteLine();
    }

    static void Main()
    {
        Operators();
        Places();
        Flow();
        Closures();
        Mistakes();
    }

    static void Operators()
    {
        Expression maybe = Condition(GreaterThan(N, Constant(0)), Convert(N, typeof(int?)), Constant(null, typeof(int?)));
        Run(Coalesce(Negate(Add(maybe, maybe)), Constant(7L)), 1, 0);
        Run(LessThan(maybe, Constant(2, typeof(int?)), true, null), 1, 0);
        Run(AndAlso(Equal(maybe, maybe, true, null), Constant(false, typeof(bool?))), 1, 0);
        Run(AddChecked(Convert(N, typeof(short)), Constant((short)32767)), 0, 1);
        Run(Power(Convert(N, typeof(double)), Constant(0.5)), 9);
        Run(Multiply(Convert(N, typeof(decimal)), Constant(1.5m)), 3);
        Run(OnesComplement(LeftShift(Increment(N), Constant(33))), 1);
        Run(TypeEqual(Convert(N, typeof(object)), typeof(int)), 1);
        Run(new Doubler().Visit(Add(new Squared(Add(N, Constant(1))), Constant(5))), 1);
    }

    static void Places()
    {
        ParameterExpression holder = Variable(typeof(Holder), "h"), grid = Variable(typeof(int[,]));
        Expression count = Property(holder, "Count"), point = Field(holder, "Point"), cell = ArrayAccess(grid, N, PostIncrementAssign(N));
        Run(Block(
            new[] { holder, grid },
            Assign(holder, MemberInit(New(typeof(Holder)), Bind(typeof(Holder).GetProperty("Count"), N))),
            AddAssign(count, Constant(2)),
            Call(typeof(Holder), "Double", null, count),
            Call(point, "Bump", null),
            Assign(PropertyOrField(point, "x"), Increment(Field(point, "X"))),
            Assign(grid, NewArrayBounds(typeof(int), Constant(2), Constant(2L))),
            SubtractAssign(cell, Constant(4)),
            Say(count), Say(Field(point, "X")), Say(N),
            ArrayIndex(grid, Constant(1), Constant(1))), 1);

        ParameterExpression reference = Parameter(typeof(int).MakeByRefType(), "r");
        int value = 4;
        Lambda<Change>(MultiplyAssign(reference, reference), reference).Compile()(ref value);
        Console.WriteLine(value);
        Run(Property(ListInit(New(typeof(List<int>)), N, Constant(8)), "Item", N), 1, 2);
    }

    static void Flow()
    {
        LabelTarget done = Label(typeof(string), "done"), again = Label();
        Expression loop = Loop(
            Block(
                IfThen(LessThan(PreDecrementAssign(N), Constant(0)), Break(done, Constant("."))),
                IfThen(Equal(N, Constant(1)), Continue(again)),
                TryFinally(IfThen(Equal(N, Constant(2)), Continue(again)), Say(N))),
            done, again);
        Run(Block(loop, Assign(N, Constant(1)), loop), 4);
        Run(Block(IfThen(Equal(N, Constant(1)), Return(done, Constant("early"))), Label(done, Constant("late"))), 1, 2);
        Run(Switch(N, Constant("other"), SwitchCase(Constant("small"), Constant(1), Constant(2)), SwitchCase(Constant("three"), Constant(3))), 2, 3, 4);
        Run(Switch(Call(N, "ToString", null), Constant(0), SwitchCase(Constant(10), Constant("1"))), 1, 2);

        ParameterExpression failure = Variable(typeof(ArithmeticException), "e");
        Expression risky = Condition(LessThan(N, Constant(0)), Throw(New(typeof(FormatException)), typeof(int)), Divide(Constant(6), N));
        Run(Add(Constant(100), TryCatchFinally(
            TryFault(risky, Say(Constant("fault"))),
            Say(Constant("finally")),
            Catch(failure, Constant(-1), TypeIs(failure, typeof(OverflowException))),
            Catch(failure, Constant(-2), Equal(N, Constant(0))),
            Catch(typeof(Exception), Rethrow(typeof(int))))), 3, 0, -1);
    }

    static void Closures()
    {
        ParameterExpression total = Variable(typeof(int), "total"), step = Parameter(typeof(int), "step");
        Expression<Func<int, int>> add = Lambda<Func<int, int>>(AddAssign(total, Multiply(step, N)), step);
        Func<int, Func<int, int>> counters = Lambda<Func<int, Func<int, int>>>(Block(new[] { total }, add), N).Compile();
        Func<int, int> tens = counters(10), ones = counters(1);
        Console.WriteLine(add + " " + tens(1) + " " + ones(2) + " " + tens(3));
        Run(Block(new[] { total }, Invoke(Quote(add), Constant(2)), Invoke(add, Constant(3)), total), 5);
        Run(Call(typeof(Enumerable), "Count", new[] { typeof(int) }, NewArrayInit(typeof(int), N, Constant(9)), Lambda(GreaterThan(step, N), step)), 1);
    }

    static void Mistakes()
    {
        Try(() => Add(N, Constant(1L)));
        Try(() => Convert(N, typeof(string)));
        Try(() => Assign(Constant(1), N));
        Try(() => Condition(N, N, N));
        Try(() => Condition(Constant(true), N, Constant("text")));
        Try(() => Property(N, "Absent"));
        Try(() => Call(N, "Absent", null));
        Try(() => Lambda<Func<object>>(N));
        Try(() => Lambda<Func<int>>(N).Compile());
        Try(() => Lambda<Action>(Goto(Label())).Compile());
        Try(() => Constant(null, typeof(int)));
        Try(() => Coalesce(N, N));
        Console.WriteLine();
    }
}
