namespace System.IO;

/// <summary>Writes text to standard output or standard error.</summary>
internal sealed class ConsoleWriter : TextWriter
{
    private readonly int _descriptor;

    public ConsoleWriter(int descriptor)
    {
        _descriptor = descriptor;
    }

    public override Encoding Encoding => Encoding.Default;

    public override void Write(char value) => Write(new ReadOnlySpan<char>(in value));

    public override void Write(string value) => Write(value.AsSpan());

    public override void Write(ReadOnlySpan<char> buffer) =>
        StandardStreams.WriteText(_descriptor, ref buffer._reference, buffer.Length, false);

    public override void WriteLine(string value)
    {
        if (value != null && NewLine == "\n")
            StandardStreams.WriteText(_descriptor, ref value.FirstChar, value.Length, true);
        else
            base.WriteLine(value);
    }

    public override void Flush() => StandardStreams.Flush();
}
