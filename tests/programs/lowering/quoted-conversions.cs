// A written cast has a node in an expression tree, and what `??` converts by itself has none.
using System;
using System.Linq.Expressions;

Show((string text) => (object)text);
Show((string text, object other) => text ?? other);
Show((int? small, long large) => small ?? large);
Show((int? small, long? large) => small ?? large);
Expression<Func<string, object>> implied = text => text;
Show(implied);
Expression<Func<int?, long, long>> widened = (small, large) => small ?? large;
Console.WriteLine($"{widened.Compile()(1, 2)} {widened.Compile()(null, 2)}");
Expression<Func<int?, object, object>> boxed = (small, other) => small ?? other;
Console.WriteLine($"{boxed.Compile()(1, "none")} {boxed.Compile()(null, "none")}");

static void Show(LambdaExpression lambda) => Console.WriteLine($"{lambda.Body} is a {lambda.Body.Type.Name}");
