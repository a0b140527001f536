using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

interface ISlicer
{
    Span<int> Slice(scoped Span<int> items);
    int Count(scoped Span<int> items);
    ref int First();
}

struct Slicer : ISlicer
{
    int first;
    public Span<int> Slice(Span<int> items) => items; // error CS8987
    public int Count(Span<int> items) => 0;
    [UnscopedRef] public ref int First() => ref first; // error CS9102
    void Value(scoped int number) { } // error CS9048
    void Both([UnscopedRef] scoped ref int number) { } // error CS9066
    [UnscopedRef] static void Static() { } // error CS9101

    int Only { readonly get => 0; } // error CS8664
    int Twice { readonly get => 0; readonly set { } } // error CS8661
    readonly event Action Changed; // error CS8662
}

interface IDefault { void Run() { } }
ref struct Boxed : IDefault { } // error CS9245
class Allowing<T> where T : class, allows ref struct { } // error CS9243

interface IFactory { static abstract void Make(); }
class User { List<IFactory> factories; } // error CS8920

class Base { public virtual int Size { get; set; } }
class Half : Base { public override int Size { get; } } // error CS8080
class Packer { void Pack(params Stack<int> items) { } } // error CS0117
