using System.Buffers.Binary;
using System.Net.Sockets;

namespace System.Net;

/// <summary>An address of version 4 or 6 of the Internet Protocol.</summary>
public class IPAddress : IParsable<IPAddress>
{
    public static readonly IPAddress Any = new(0);
    public static readonly IPAddress Loopback = new([127, 0, 0, 1]);
    public static readonly IPAddress Broadcast = new(uint.MaxValue);
    public static readonly IPAddress None = Broadcast;
    public static readonly IPAddress IPv6Any = new(new byte[16]);
    public static readonly IPAddress IPv6Loopback = new([.. new byte[15], 1]);
    public static readonly IPAddress IPv6None = IPv6Any;

    private readonly byte[] _bytes;
    private uint _scope;

    public IPAddress(long newAddress) =>
        _bytes = newAddress is >= 0 and <= uint.MaxValue
            ? BitConverter.GetBytes((uint)newAddress)
            : throw new ArgumentOutOfRangeException(nameof(newAddress));

    public IPAddress(byte[] address) : this(Require.Elements(address, nameof(address)))
    {
    }

    public IPAddress(ReadOnlySpan<byte> address) =>
        _bytes = address.Length is 4 or 16
            ? address.ToArray()
            : throw new ArgumentException("An address has 4 or 16 bytes.", nameof(address));

    public AddressFamily AddressFamily =>
        _bytes.Length == 4 ? AddressFamily.InterNetwork : AddressFamily.InterNetworkV6;

    public bool IsIPv4MappedToIPv6 => _bytes.AsSpan().StartsWith(MappedPrefix);

    public bool IsIPv6Multicast => _bytes is [0xFF, ..] and { Length: 16 };

    public bool IsIPv6LinkLocal => _bytes is [0xFE, >= 0x80 and < 0xC0, ..] and { Length: 16 };

    private static ReadOnlySpan<byte> MappedPrefix => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF];

    public static IPAddress Parse(string ipString) => Parse(Require.Text(ipString, nameof(ipString)));

    public static IPAddress Parse(ReadOnlySpan<char> ipSpan) =>
        TryParse(ipSpan, out IPAddress address)
            ? address
            : throw new FormatException($"'{ipSpan}' is not an IP address.");

    public static bool TryParse([NotNullWhen(true)] string? ipString, [NotNullWhen(true)] out IPAddress? address) =>
        TryParse(ipString.AsSpan(), out address);

    public static bool TryParse(ReadOnlySpan<char> ipSpan, [NotNullWhen(true)] out IPAddress? address)
    {
        address = ipSpan.Contains(':')
            ? ParseVersion6((ipSpan is ['[', .. var inner, ']'] ? inner : ipSpan).ToString())
            : AddressText.ParseVersion4(ipSpan.ToString()) is { } bytes ? new IPAddress(bytes) : null;
        return address != null;
    }

    public static bool IsValid(ReadOnlySpan<char> ipSpan) => TryParse(ipSpan, out _);

    public static bool IsLoopback(IPAddress address)
    {
        Require.NotNull(address, nameof(address));
        return address._bytes is [127, _, _, _] || address.Equals(IPv6Loopback) || address.Equals(Loopback.MapToIPv6());
    }

    public static short HostToNetworkOrder(short host) => BinaryPrimitives.ReverseEndianness(host);

    public static int HostToNetworkOrder(int host) => BinaryPrimitives.ReverseEndianness(host);

    public static long HostToNetworkOrder(long host) => BinaryPrimitives.ReverseEndianness(host);

    public static short NetworkToHostOrder(short network) => BinaryPrimitives.ReverseEndianness(network);

    public static int NetworkToHostOrder(int network) => BinaryPrimitives.ReverseEndianness(network);

    public static long NetworkToHostOrder(long network) => BinaryPrimitives.ReverseEndianness(network);

    public byte[] GetAddressBytes() => [.. _bytes];

    public IPAddress MapToIPv4() => new(_bytes.AsSpan(^4));

    public IPAddress MapToIPv6() => _bytes.Length == 4 ? new([.. MappedPrefix, .. _bytes]) : this;

    public override bool Equals([NotNullWhen(true)] object? comparand) =>
        comparand is IPAddress other && _scope == other._scope && _bytes.AsSpan().SequenceEqual(other._bytes);

    public override int GetHashCode()
    {
        var hash = new HashCode();
        hash.AddBytes(_bytes);
        return hash.ToHashCode();
    }

    public override string ToString() => AddressText.Format(_bytes) + (_scope == 0 ? "" : $"%{_scope}");

    static IPAddress IParsable<IPAddress>.Parse(string s, IFormatProvider provider) => Parse(s);

    static bool IParsable<IPAddress>.TryParse(string s, IFormatProvider provider, out IPAddress result) =>
        TryParse(s, out result);

    /// <summary>A scope may follow the address. One that is a name counts as none, for want of a network.</summary>
    private static IPAddress ParseVersion6(string text)
    {
        string[] parts = text.Split('%', 2);
        return AddressText.ParseVersion6(parts[0]) is { } bytes
            ? new IPAddress(bytes) { _scope = parts is [_, string name] && uint.TryParse(name, out uint id) ? id : 0 }
            : null;
    }
}
