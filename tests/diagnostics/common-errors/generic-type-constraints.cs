// A class, a struct and a type parameter each fail an interface constraint.
using System;
using System.IO;

class Pool<T> where T : IDisposable { }

class Pools
{
    public object Streams() => new Pool<MemoryStream>();

    public object Strings() => new Pool<string>(); // error CS0311

    public object Numbers() => new Pool<int>(); // error CS0315

    public object Checked<T>() where T : Stream => new Pool<T>();

    public object Unchecked<T>() => new Pool<T>(); // error CS0314
}
