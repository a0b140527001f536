namespace System.Diagnostics;

/// <summary>The listeners of trace output.</summary>
public class TraceListenerCollection : IEnumerable
{
    internal readonly List<TraceListener> Items = new();

    internal TraceListenerCollection()
    {
    }

    public int Count => Items.Count;

    public int Add(TraceListener listener)
    {
        Items.Add(listener);
        return Count - 1;
    }

    public void Remove(TraceListener listener) => Items.Remove(listener);

    public void Clear() => Items.Clear();

    public IEnumerator GetEnumerator() => Items.GetEnumerator();
}
