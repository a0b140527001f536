// What other languages write, and C# does not. foreign.dll is the assembled form of this file.
.assembly extern mscorlib {}
.assembly foreign { .custom instance void [mscorlib]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() }

// A module of Visual Basic is sealed, but not abstract.
.class public sealed Words extends [mscorlib]System.Object {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.ExtensionAttribute::.ctor()
  .method public static string Twice(string word) {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.ExtensionAttribute::.ctor()
    ldarg.0 dup call string [mscorlib]System.String::Concat(string, string) ret
  }
}

.class public Base extends [mscorlib]System.Object {
  .method public specialname rtspecialname void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
  .method family virtual newslot instance string Widened() { ldstr "base" ret }
  .method public virtual newslot specialname instance string get_Name() { ldstr "base" ret }
  .property instance string Name() { .get instance string Base::get_Name() }
}

.class public Derived extends Base {
  .method public specialname rtspecialname void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual instance string Widened() { ldstr "widened" ret }
  .method public virtual instance string Fresh() { ldstr "fresh" ret }
  .method public virtual specialname instance string ReadName() { ldstr "renamed" ret }
  .method public specialname instance int32 get_Square(int32 side) { ldarg.1 dup mul ret }
  .property instance string Name() { .get instance string Derived::ReadName() }
  .property instance int32 Square(int32) { .get instance int32 Derived::get_Square(int32) }
}
