using System.Buffers;

namespace System.IO.Pipelines;

/// <summary>The bytes that a pipe holds, and whether more may come.</summary>
public readonly struct ReadResult(ReadOnlySequence<byte> buffer, bool isCanceled, bool isCompleted)
{
    public ReadOnlySequence<byte> Buffer => buffer;

    public bool IsCanceled => isCanceled;

    public bool IsCompleted => isCompleted;
}
