// Obsolete members are used from current code and from code that is itself obsolete.
using System;

[Obsolete("Use Client.")]
public class LegacyClient { }

public class Client
{
    [Obsolete]
    public void Open() { }

    [Obsolete("Use Dispose.")]
    public void Close() { }

    [Obsolete]
    public void Reopen() { Close(); Open(); }

    public object Run()
    {
        Open(); // warning CS0612
        Close(); // warning CS0618
        return new LegacyClient(); // warning CS0618
    }
}
