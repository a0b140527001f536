namespace System;

/// <summary>The kinds of host name.</summary>
public enum UriHostNameType
{
    Unknown,
    Basic,
    Dns,
    IPv4,
    IPv6,
}
