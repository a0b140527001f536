namespace System;

/// <summary>The parts of a URI.</summary>
[Flags]
public enum UriComponents
{
    Scheme = 0x1,
    UserInfo = 0x2,
    Host = 0x4,
    Port = 0x8,
    Path = 0x10,
    Query = 0x20,
    Fragment = 0x40,
    StrongPort = 0x80,
    NormalizedHost = 0x100,
    KeepDelimiter = 0x40000000,
    SerializationInfoString = int.MinValue,
    SchemeAndServer = Scheme | Host | Port,
    PathAndQuery = Path | Query,
    HttpRequestUrl = SchemeAndServer | PathAndQuery,
    AbsoluteUri = HttpRequestUrl | UserInfo | Fragment,
    HostAndPort = Host | StrongPort,
    StrongAuthority = UserInfo | HostAndPort,
}
