using System;
using System.Collections.Generic;

interface IWork
{
    void Run();
    int Count { get; set; }
    event Action Done;
}

interface IGeneric { void Take<T>(T value) where T : class; }
interface IRun { int Run(); }
interface IRead { int Value { get; } }
interface IBoth { int Value { get; set; } }

class Nothing : IWork { } // error CS0535
class Inherited : IEnumerable<int> { public IEnumerator<int> GetEnumerator() => null; } // error CS0738
class NotPublic : IRun { int Run() => 0; } // error CS0737
class Static : IRun { public static int Run() => 0; } // error CS0736
class WrongResult : IRun { public long Run() => 0; } // error CS0738
class WrongType : IRead { public long Value => 0; } // error CS0738
class HalfProperty : IBoth { public int Value => 0; } // error CS0535
class PrivateSetter : IBoth // error CS0277
{
    public int Value { get; private set; }
}
class Constraints : IGeneric
{
    public void Take<T>(T value) { } // error CS0425
}

class Explicit : IRun, IRead
{
    int IRun.Run() => 0;
    void IRun.Absent() { } // error CS0539
    void IDisposable.Dispose() { } // error CS0540
    void Nothing.Run() { } // error CS0538
    int IRead.Value { get => 0; set { } } // error CS0550
}

class ExplicitModifiers : IRun { public int IRun.Run() => 0; } // error CS0106
class ExplicitResult : IRun // error CS0535
{
    long IRun.Run() => 0; // error CS9334
}
class ExplicitHalf : IBoth // error CS0535
{
    int IBoth.Value => 0; // error CS0551
}

class Provider { public int Run() => 0; }
class FromBase : Provider, IRun { }

interface IDefault { void Greet() { } }
interface ILoud : IDefault { void IDefault.Greet() { } }
interface IQuiet : IDefault { void IDefault.Greet() { } }
interface IAbstract : IDefault { abstract void IDefault.Greet(); }
class UsesDefault : ILoud { }
class Diamond : ILoud, IQuiet { } // error CS8705
class Reabstracted : IAbstract { } // error CS0535

interface IFactory { static abstract int Create(); }
class NoFactory : IFactory { } // error CS0535
class InstanceFactory : IFactory { public int Create() => 0; } // error CS8928

interface IProducer<out T>
{
    T Get();
    void Set(T value); // error CS1961
    T Property { get; set; } // error CS1961
    List<T> All(); // error CS1961
    void Visit(Action<T> visitor);
    void Fill(out T value); // error CS1961
}
interface IConsumer<in T> : IEnumerable<T> { } // error CS1961
delegate T Backwards<in T>(); // error CS1961
class NotVariant<out T> { } // error CS1960
