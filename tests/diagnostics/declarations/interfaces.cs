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

class Nothing : IWork { }
class Inherited : IEnumerable<int> { public IEnumerator<int> GetEnumerator() => null; }
class NotPublic : IRun { int Run() => 0; }
class Static : IRun { public static int Run() => 0; }
class WrongResult : IRun { public long Run() => 0; }
class WrongType : IRead { public long Value => 0; }
class HalfProperty : IBoth { public int Value => 0; }
class PrivateSetter : IBoth
{
    public int Value { get; private set; }
}
class Constraints : IGeneric
{
    public void Take<T>(T value) { }
}

class Explicit : IRun, IRead
{
    int IRun.Run() => 0;
    void IRun.Absent() { }
    void IDisposable.Dispose() { }
    void Nothing.Run() { }
    int IRead.Value { get => 0; set { } }
}

class ExplicitModifiers : IRun { public int IRun.Run() => 0; }
class ExplicitResult : IRun
{
    long IRun.Run() => 0;
}
class ExplicitHalf : IBoth
{
    int IBoth.Value => 0;
}

class Provider { public int Run() => 0; }
class FromBase : Provider, IRun { }

interface IDefault { void Greet() { } }
interface ILoud : IDefault { void IDefault.Greet() { } }
interface IQuiet : IDefault { void IDefault.Greet() { } }
interface IAbstract : IDefault { abstract void IDefault.Greet(); }
class UsesDefault : ILoud { }
class Diamond : ILoud, IQuiet { }
class Reabstracted : IAbstract { }

interface IFactory { static abstract int Create(); }
class NoFactory : IFactory { }
class InstanceFactory : IFactory { public int Create() => 0; }

interface IProducer<out T>
{
    T Get();
    void Set(T value);
    T Property { get; set; }
    List<T> All();
    void Visit(Action<T> visitor);
    void Fill(out T value);
}
interface IConsumer<in T> : IEnumerable<T> { }
delegate T Backwards<in T>();
class NotVariant<out T> { }
