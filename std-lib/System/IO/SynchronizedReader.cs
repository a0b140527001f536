namespace System.IO;

/// <summary>Lets threads share a reader: each call is made whole, under a lock.</summary>
internal sealed class SynchronizedReader(TextReader inner) : TextReader
{
    public override int Peek()
    {
        lock (this)
            return inner.Peek();
    }

    public override int Read()
    {
        lock (this)
            return inner.Read();
    }

    public override int Read(char[] buffer, int index, int count)
    {
        lock (this)
            return inner.Read(buffer, index, count);
    }

    public override string ReadLine()
    {
        lock (this)
            return inner.ReadLine();
    }

    public override string ReadToEnd()
    {
        lock (this)
            return inner.ReadToEnd();
    }

    protected override void Dispose(bool disposing)
    {
        lock (this)
            inner.Dispose();
    }
}
