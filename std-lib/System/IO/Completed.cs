using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

/// <summary>
/// Gives synchronous input and output the shape of a task. Files and memory are never worth waiting for.
/// </summary>
internal static class Completed
{
    public static Task<T> Run<T>(Func<T> operation, CancellationToken cancellation = default)
    {
        try
        {
            return cancellation.IsCancellationRequested
                ? Task.FromCanceled<T>(cancellation)
                : Task.FromResult(operation());
        }
        catch (Exception failure)
        {
            return Task.FromException<T>(failure);
        }
    }

    public static Task Run(Action operation, CancellationToken cancellation = default) => Run(() =>
    {
        operation();
        return true;
    }, cancellation);

    public static async IAsyncEnumerable<T> Enumerate<T>(
        IEnumerable<T> items, [EnumeratorCancellation] CancellationToken cancellation)
    {
        foreach (T item in items)
        {
            cancellation.ThrowIfCancellationRequested();
            yield return item;
        }
    }
}
