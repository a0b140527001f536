namespace System.ComponentModel;

/// <summary>The data of an event that a handler may cancel.</summary>
public class CancelEventArgs : EventArgs
{
    public CancelEventArgs()
    {
    }

    public CancelEventArgs(bool cancel)
    {
        Cancel = cancel;
    }

    public bool Cancel { get; set; }
}
