namespace System.Net.Sockets;

/// <summary>A scheme of network addresses.</summary>
public enum AddressFamily
{
    Unknown = -1,
    Unspecified = 0,
    Unix = 1,
    InterNetwork = 2,
    InterNetworkV6 = 23,
}
