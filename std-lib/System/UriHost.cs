using System.Linq;
using System.Net;

namespace System;

/// <summary>Checks host names, and gives each its one usual spelling.</summary>
internal static class UriHost
{
    public static UriHostNameType TypeOf(string host)
    {
        if (AddressText.ParseVersion6(host.Trim('[', ']')) != null)
            return UriHostNameType.IPv6;
        if (AddressText.ParseVersion4(host) != null)
            return UriHostNameType.IPv4;
        string[] labels = (host.EndsWith('.') ? host[..^1] : host).Split('.');
        return Array.TrueForAll(labels, IsLabel) ? UriHostNameType.Dns : UriHostNameType.Unknown;
    }

    /// <summary>Gives null for text that names no host.</summary>
    public static string Canonical(string host)
    {
        if (host is ['[', .. string inner, ']'])
            return AddressText.ParseVersion6(inner) is { } wide ? $"[{AddressText.Format(wide)}]" : null;
        if (AddressText.ParseVersion4(host) is { } address)
            return AddressText.Format(address);
        bool isName = !host.Contains("..") && !host.StartsWith('.') && host.All(c => c == '.' || IsLabelCharacter(c));
        return isName ? host.ToLowerInvariant() : null;
    }

    private static bool IsLabelCharacter(char c) => char.IsAsciiLetterOrDigit(c) || c is '-' or '_' or >= '\u00A1';

    private static bool IsLabel(string label) =>
        label is [not ('-' or '_'), ..] && label.Length < 64 && label.All(IsLabelCharacter);
}
