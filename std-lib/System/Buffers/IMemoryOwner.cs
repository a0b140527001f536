namespace System.Buffers;

/// <summary>Holds memory until it is disposed.</summary>
public interface IMemoryOwner<T> : IDisposable
{
    Memory<T> Memory { get; }
}
