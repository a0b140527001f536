namespace System.Diagnostics;

/// <summary>The listeners of trace output.</summary>
public class TraceListenerCollection : IEnumerable
{
    internal readonly List<TraceListener> Items = new();

    internal TraceListenerCollection()
    {
    }

    public int Count => Items.Count;

    /// <summary>True until the program clears the listeners, which on .NET removes the one that does this.</summary>
    internal bool EndsProgramOnFailure { get; private set; } = true;

    public TraceListener this[int i]
    {
        get => Items[i];
        set => Items[i] = value;
    }

    public TraceListener? this[string name] => Items.Find(listener => listener.Name == name);

    public int Add(TraceListener listener)
    {
        Items.Add(listener);
        return Count - 1;
    }

    public void Remove(TraceListener? listener) => Items.Remove(listener);

    public void Remove(string name) => Remove(this[name]);

    public void Clear()
    {
        Items.Clear();
        EndsProgramOnFailure = false;
    }

    public IEnumerator GetEnumerator() => Items.GetEnumerator();

    public void AddRange(TraceListener[] value) => Items.AddRange(value);

    public bool Contains(TraceListener? listener) => Items.Contains(listener);
}
