// An obsolete type in an alias is reported where the alias is used.
using System;
using Old = Legacy;
using Olds = System.Collections.Generic.List<Legacy>;
using Unused = Removed;

[Obsolete("Use Client.")]
public class Legacy { }

[Obsolete("Use Client.", true)]
public class Removed { }

public class Client
{
    public Old One; // warning CS0618
    public object Many() => new Olds(); // warning CS0618

    [Obsolete]
    public object Kept() => new Old();
}
