// A type test whose answer is known still appears in an expression tree.
using System;
using System.Linq.Expressions;

#pragma warning disable CS0183, CS0184
Expression<Func<int, bool>>[] tests = [n => n is int, n => n is string];
foreach (var test in tests)
    Console.WriteLine($"{test} {test.Compile()(1)}");
