// Casts.
F((int)-1, (A)-1, (A)(b), (A)!b, (A)!.b, (List<int>)[1], (A)[1], (a) with { });
// Type arguments.
F(G<A, B>(7));
F(a < b, c > d);
a >>= b < c >> d;
F(x is A<B<C>> y, x as int? ?? 0);
// Question marks.
F(c ? [1] : [2], c?[0], (c?[0]:d));
F(c ? d?[0] : e);
F(c ? (x) => 1 : null);
F(x is A ? b : c);
a?.b?.c = 1;
// Declarations.
A * b;
a = b * c;
A? n = null;
int[][,] jagged;
(int p, var (q, _)) = t;
F(out var v, out a.b, ref r);
// Contextual keywords as names.
var async = from < select;
await foreach (var await in yield) { }
// The dangling else.
if (a) if (b) c(); else d();
