using System.Threading;

namespace System.Runtime.CompilerServices;

/// <summary>An asynchronous sequence with a cancellation token, whose awaits are configured.</summary>
public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    private readonly IAsyncEnumerable<T> _source;
    private readonly bool _keepsPlace;
    private readonly CancellationToken _token;

    internal ConfiguredCancelableAsyncEnumerable(IAsyncEnumerable<T> source, bool keepsPlace, CancellationToken token)
    {
        _source = source;
        _keepsPlace = keepsPlace;
        _token = token;
    }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) =>
        new(_source, continueOnCapturedContext, _token);

    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) =>
        new(_source, _keepsPlace, cancellationToken);

    public Enumerator GetAsyncEnumerator() => new(_source.GetAsyncEnumerator(_token), _keepsPlace);

    /// <summary>A position in the sequence.</summary>
    public readonly struct Enumerator
    {
        private readonly IAsyncEnumerator<T> _source;
        private readonly bool _keepsPlace;

        internal Enumerator(IAsyncEnumerator<T> source, bool keepsPlace)
        {
            _source = source;
            _keepsPlace = keepsPlace;
        }

        public T Current => _source.Current;

        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() =>
            _source.MoveNextAsync().ConfigureAwait(_keepsPlace);

        public ConfiguredValueTaskAwaitable DisposeAsync() => _source.DisposeAsync().ConfigureAwait(_keepsPlace);
    }
}
