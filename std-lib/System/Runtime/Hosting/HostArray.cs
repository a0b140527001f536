namespace System.Runtime.Hosting;

/// <summary>An array from the host, whose type is decided by the parameter that it is given to.</summary>
internal sealed class HostArray(object[] elements)
{
    internal object[] Elements => elements;
}
