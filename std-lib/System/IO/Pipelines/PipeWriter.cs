using System.Buffers;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Pipelines;

/// <summary>A destination for bytes that lends out the memory to write them in.</summary>
public abstract class PipeWriter : IBufferWriter<byte>
{
    private PipeWriter()
    {
    }

    public static PipeWriter Create(Stream stream, StreamPipeWriterOptions? writerOptions = null) =>
        new OverStream(stream, writerOptions?.LeaveOpen == true);

    public abstract Memory<byte> GetMemory(int sizeHint = 0);

    public abstract Span<byte> GetSpan(int sizeHint = 0);

    public abstract void Advance(int bytes);

    public abstract ValueTask<FlushResult> FlushAsync(CancellationToken cancellationToken = default);

    public abstract void Complete(Exception? exception = null);

    public virtual ValueTask<FlushResult> WriteAsync(
        ReadOnlyMemory<byte> source, CancellationToken cancellationToken = default)
    {
        this.Write(source.Span);
        return FlushAsync(cancellationToken);
    }

    public virtual ValueTask CompleteAsync(Exception? exception = null) =>
        new(Completed.Run(() => Complete(exception)));

    public virtual Stream AsStream(bool leaveOpen = false) => new Writing(this);

    private sealed class Writing(PipeWriter pipe) : SpanStream
    {
        public override bool CanRead => false;

        public override bool CanWrite => true;

        public override void Write(ReadOnlySpan<byte> buffer) => pipe.WriteAsync(buffer.ToArray()).AsTask().Wait();
    }

    private sealed class OverStream(Stream stream, bool leavesOpen) : PipeWriter
    {
        private readonly ArrayBufferWriter<byte> _pending = new();

        public override Memory<byte> GetMemory(int sizeHint) => _pending.GetMemory(sizeHint);

        public override Span<byte> GetSpan(int sizeHint) => _pending.GetSpan(sizeHint);

        public override void Advance(int bytes) => _pending.Advance(bytes);

        public override async ValueTask<FlushResult> FlushAsync(CancellationToken cancellationToken)
        {
            await stream.WriteAsync(_pending.WrittenMemory, cancellationToken).ConfigureAwait(false);
            _pending.ResetWrittenCount();
            await stream.FlushAsync(cancellationToken).ConfigureAwait(false);
            return default;
        }

        public override void Complete(Exception? exception)
        {
            using (leavesOpen ? null : stream)
                FlushAsync(default).AsTask().Wait();
        }
    }
}
