using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Pipelines;

/// <summary>A source of bytes that keeps them until they are said to be consumed.</summary>
public abstract class PipeReader
{
    private PipeReader()
    {
    }

    public static PipeReader Create(Stream stream, StreamPipeReaderOptions? readerOptions = null) =>
        new OverStream(stream, readerOptions?.LeaveOpen == true);

    public abstract ValueTask<ReadResult> ReadAsync(CancellationToken cancellationToken = default);

    public abstract void AdvanceTo(SequencePosition consumed);

    public abstract void AdvanceTo(SequencePosition consumed, SequencePosition examined);

    public abstract void Complete(Exception? exception = null);

    public virtual ValueTask CompleteAsync(Exception? exception = null) =>
        new(Completed.Run(() => Complete(exception)));

    public virtual Stream AsStream(bool leaveOpen = false) => new Reading(this);

    private sealed class Reading(PipeReader pipe) : SpanStream
    {
        public override bool CanRead => true;

        public override bool CanWrite => false;

        public override int Read(Span<byte> buffer)
        {
            Buffers.ReadOnlySequence<byte> held = pipe.ReadAsync().AsTask().Result.Buffer;
            int count = (int)Math.Min(buffer.Length, held.Length);
            held.FirstSpan[..count].CopyTo(buffer);
            pipe.AdvanceTo(held.GetPosition(count));
            return count;
        }
    }

    private sealed class OverStream(Stream stream, bool leavesOpen) : PipeReader
    {
        private const int BlockLength = 4096;
        private byte[] _buffer = [];
        private int _start;
        private int _end;
        private bool _isExamined = true;
        private bool _hasEnded;

        public override async ValueTask<ReadResult> ReadAsync(CancellationToken cancellationToken)
        {
            if (_isExamined && !_hasEnded)
            {
                if (_end == _buffer.Length)
                    (_buffer, _start, _end) =
                        ([.. _buffer.AsSpan(_start), .. new byte[_end - _start + BlockLength]], 0, _end - _start);

                int count = await stream.ReadAsync(_buffer.AsMemory(_end), cancellationToken).ConfigureAwait(false);
                (_end, _hasEnded) = (_end + count, count == 0);
            }

            return new(new(_buffer, _start, _end - _start), false, _hasEnded);
        }

        public override void AdvanceTo(SequencePosition consumed) => AdvanceTo(consumed, consumed);

        public override void AdvanceTo(SequencePosition consumed, SequencePosition examined) =>
            (_isExamined, _start) = (_start + examined.GetInteger() == _end, _start + consumed.GetInteger());

        public override void Complete(Exception? exception) => (leavesOpen ? null : stream)?.Dispose();
    }
}
