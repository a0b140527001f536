namespace System.IO;

/// <summary>The bytes of a standard stream.</summary>
internal sealed class ConsoleStream(int descriptor) : SpanStream
{
    public override bool CanRead => descriptor == 0;

    public override bool CanWrite => descriptor != 0;

    public override int Read(Span<byte> buffer)
    {
        Terminal.Restore();
        return CanRead ? StandardStreams.Read(ref buffer._reference, buffer.Length) : throw Unsupported("read");
    }

    public override void Write(ReadOnlySpan<byte> buffer) =>
        StandardStreams.WriteBytes(
            CanWrite ? descriptor : throw Unsupported("write"), ref buffer._reference, buffer.Length);

    public override void Flush() => StandardStreams.Flush();
}
