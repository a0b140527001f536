using System.Threading.Tasks;

namespace System;

/// <summary>Releases resources, taking time to do so.</summary>
public interface IAsyncDisposable
{
    ValueTask DisposeAsync();
}
