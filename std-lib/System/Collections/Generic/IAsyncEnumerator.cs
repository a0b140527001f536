using System.Threading.Tasks;

namespace System.Collections.Generic;

/// <summary>A position in a sequence whose elements take time to arrive.</summary>
public interface IAsyncEnumerator<out T> : IAsyncDisposable where T : allows ref struct
{
    T Current { get; }

    ValueTask<bool> MoveNextAsync();
}
