using System;
using System.Text;

file class Hidden { }
file class Fine : Hidden { Hidden other; }
class Derived : Hidden { } // error CS9053
class Holder { Hidden hidden; } // error CS9051
class required { } // error CS9029
class @scoped { }

record Copy(Copy other); // error CS8910
record Cloned(int Clone); // error CS8859
record Private(int X) { void Deconstruct(out int X) => X = 0; } // error CS8873
record Static(int X) { public static void Deconstruct(out int X) => X = 0; } // error CS8877
record Sealed { public sealed override int GetHashCode() => 0; } // error CS8870
record Typed { protected virtual int PrintMembers(StringBuilder builder) => 0; } // error CS8874
record Base;
record Hiding : Base { protected virtual Type EqualityContract => null; } // error CS8876
