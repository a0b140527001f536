namespace System.IO;

/// <summary>Writes text to standard output or standard error, in UTF-8 unless given another encoding.</summary>
internal sealed class ConsoleWriter(int descriptor, Encoding encoding = null) : TextWriter
{
    public override Encoding Encoding => encoding ?? Encoding.Default;

    public override void Write(char value) => Write(new ReadOnlySpan<char>(in value));

    public override void Write(char[] buffer, int index, int count) =>
        Write(Require.Segment(buffer, index, count, nameof(buffer)));

    public override void Write(string? value) => Write(value.AsSpan());

    public override void Write(ReadOnlySpan<char> buffer)
    {
        if (encoding == null)
            StandardStreams.WriteText(descriptor, ref buffer._reference, buffer.Length, false);
        else
            new ConsoleStream(descriptor).Write(encoding.GetBytes(buffer.ToArray()));
    }

    public override void WriteLine(string? value)
    {
        if (value != null && encoding == null && CoreNewLine is ['\n'])
            StandardStreams.WriteText(descriptor, ref value.FirstChar, value.Length, true);
        else
            Write(value + NewLine);
    }

    public override void Flush() => StandardStreams.Flush();
}
