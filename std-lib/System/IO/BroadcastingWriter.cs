namespace System.IO;

/// <summary>Gives what is written to each of several writers.</summary>
internal sealed class BroadcastingWriter(TextWriter[] writers) : TextWriter(writers[0].FormatProvider)
{
    public override Encoding Encoding => writers[0].Encoding;

    public override void Write(char value) => Each(writer => writer.Write(value));

    public override void Write(string? value) => Each(writer => writer.Write(value));

    public override void WriteLine() => Each(writer => writer.WriteLine());

    public override void WriteLine(string? value) => Each(writer => writer.WriteLine(value));

    public override void Flush() => Each(writer => writer.Flush());

    protected override void Dispose(bool disposing) => Each(writer => writer.Dispose());

    private void Each(Action<TextWriter> action) => Array.ForEach(writers, action);
}
