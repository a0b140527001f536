namespace System.Runtime.Hosting;

/// <summary>A value that the host is to get as an object, even if it is one that could be copied.</summary>
internal sealed class HostReference(object target)
{
    internal object Target => target;
}
