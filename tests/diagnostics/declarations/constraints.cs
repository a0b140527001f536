using System;
using System.Collections.Generic;

class Animal { }
class Plant { }
abstract class Vague { }
class NoDefault { public NoDefault(int value) { } }
struct Holder { string text; }

class NotGeneric where T : class { } // error CS0080
class Unknown<T> where U : class { } // error CS0699
class Repeated<T> where T : class where T : new() { } // error CS0409
class NewFirst<T> where T : new(), IDisposable { } // error CS0401
class KindLast<T> where T : IDisposable, class { } // error CS0449
class ClassLast<T> where T : IDisposable, Animal { } // error CS0406
class TwoClasses<T> where T : Animal, Plant { } // error CS0406
class Duplicate<T> where T : IDisposable, IDisposable { } // error CS0405
class KindAndClass<T> where T : class, Animal { } // error CS0450
class StructAndNew<T> where T : struct, new() { } // error CS0451
class UnmanagedAndNew<T> where T : unmanaged, new() { } // error CS8375
class Sealed<T> where T : string { } // error CS0701
class Special<T> where T : object { } // error CS0702
class Static<T> where T : Math { } // error CS0717
class Array<T> where T : int[] { } // error CS0706
class Circular<T, U> where T : U where U : T { } // error CS0454
class OnStruct<T, U> where T : struct where U : T { } // error CS0456
class Conflict<T, U> where T : Animal where U : Plant, T { } // error CS0455
class Fine<T, U> where T : struct, Enum where U : Delegate { }

class Reference<T> where T : class { }
class Value<T> where T : struct { }
class Blittable<T> where T : unmanaged { }
class Makes<T> where T : new() { }
class Pen<T> where T : Animal { }
class Sorts<T> where T : IComparable<T> { }

class Arguments<T>
{
    Reference<int> a; // error CS0452
    Reference<T> b; // error CS0452
    Value<string> c; // error CS0453
    Value<int?> d; // error CS0453
    Blittable<Holder> e; // error CS8377
    Blittable<KeyValuePair<int, long>> f;
    Makes<Vague> g; // error CS0310
    Makes<NoDefault> h; // error CS0310
    Makes<T> i; // error CS0310
    Pen<Plant> j; // error CS0311
    Pen<int> k; // error CS0315
    Pen<T> l; // error CS0314
    Pen<int?> m; // error CS0312
    Sorts<int?> n; // error CS0313
    Sorts<string> o;
    List<Pen<Plant>> p; // error CS0311
    Nullable<string> q; // error CS0453
}

class BadBase : Value<object> { } // error CS0453
