using System;
using System.Collections.Generic;

class Animal { }
class Plant { }
abstract class Vague { }
class NoDefault { public NoDefault(int value) { } }
struct Holder { string text; }

class NotGeneric where T : class { }
class Unknown<T> where U : class { }
class Repeated<T> where T : class where T : new() { }
class NewFirst<T> where T : new(), IDisposable { }
class KindLast<T> where T : IDisposable, class { }
class ClassLast<T> where T : IDisposable, Animal { }
class TwoClasses<T> where T : Animal, Plant { }
class Duplicate<T> where T : IDisposable, IDisposable { }
class KindAndClass<T> where T : class, Animal { }
class StructAndNew<T> where T : struct, new() { }
class UnmanagedAndNew<T> where T : unmanaged, new() { }
class Sealed<T> where T : string { }
class Special<T> where T : object { }
class Static<T> where T : Math { }
class Array<T> where T : int[] { }
class Circular<T, U> where T : U where U : T { }
class OnStruct<T, U> where T : struct where U : T { }
class Conflict<T, U> where T : Animal where U : Plant, T { }
class Fine<T, U> where T : struct, Enum where U : Delegate { }

class Reference<T> where T : class { }
class Value<T> where T : struct { }
class Blittable<T> where T : unmanaged { }
class Makes<T> where T : new() { }
class Pen<T> where T : Animal { }
class Sorts<T> where T : IComparable<T> { }

class Arguments<T>
{
    Reference<int> a;
    Reference<T> b;
    Value<string> c;
    Value<int?> d;
    Blittable<Holder> e;
    Blittable<KeyValuePair<int, long>> f;
    Makes<Vague> g;
    Makes<NoDefault> h;
    Makes<T> i;
    Pen<Plant> j;
    Pen<int> k;
    Pen<T> l;
    Pen<int?> m;
    Sorts<int?> n;
    Sorts<string> o;
    List<Pen<Plant>> p;
    Nullable<string> q;
}

class BadBase : Value<object> { }
