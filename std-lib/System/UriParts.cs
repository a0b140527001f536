namespace System;

/// <summary>The parts of an absolute URI (RFC 3986), each escaped and in its usual form.</summary>
internal sealed class UriParts
{
    private const string Allowed = "-._~:/?#[]@!$&'()*+,;=";

    public string Scheme { get; private set; }

    public bool HasSlashes { get; private set; }

    public string UserInfo { get; private set; } = "";

    public string Host { get; private set; } = "";

    public int Port { get; private set; }

    public string Path { get; private set; } = "";

    public string Query { get; private set; } = "";

    public string Fragment { get; private set; } = "";

    public static int DefaultPort(string scheme) => scheme switch
    {
        "http" or "ws" => 80,
        "https" or "wss" => 443,
        "ftp" => 21,
        "telnet" => 23,
        "mailto" => 25,
        "gopher" => 70,
        "nntp" => 119,
        "ldap" => 389,
        "net.tcp" => 808,
        _ => -1,
    };

    public static bool NeedsHost(string scheme) => DefaultPort(scheme) > 0 && scheme != "mailto";

    public static int SchemeLength(string text) =>
        text.IndexOf(':') is > 0 and int end && Uri.CheckSchemeName(text[..end]) ? end : 0;

    public static bool IsEscaped(string text)
    {
        bool isEscaped = true;
        for (int i = 0; isEscaped && i < text.Length; i++)
            isEscaped = char.IsLetterOrDigit(text[i]) || Allowed.Contains(text[i]) || Uri.IsHexEncoding(text, i);
        return isEscaped;
    }

    /// <summary>The URI of a path in the file system, in which nothing is a delimiter or an escape.</summary>
    public static UriParts OfFile(string path)
    {
        bool hasDrive = path is [_, ':', ..];
        path = hasDrive || path[0] == '\\' ? path.Replace('\\', '/') : path;
        return Parse(
            (hasDrive ? "file:///" : path is ['/', '/', ..] ? "file:" : "file://")
                + PercentEncoding.Escape(path, Allowed.Replace("?#", "")),
            false);
    }

    /// <summary>Gives null for text that is not valid.</summary>
    public static UriParts Parse(string text, bool keepsPath)
    {
        string scheme = text[..SchemeLength(text)].ToLowerInvariant();
        var parts = new UriParts { Scheme = scheme, Port = DefaultPort(scheme) };
        string rest = text[(scheme.Length + 1)..];
        parts.Fragment = keepsPath ? "" : Escape(CutFrom(ref rest, rest.IndexOf('#')));
        string query = CutFrom(ref rest, rest.IndexOf('?'));
        parts.Query = keepsPath ? query : Escape(query);

        parts.HasSlashes = rest is ['/', '/', ..];
        if (!parts.HasSlashes && scheme != "mailto")
        {
            parts.Path = Escape(rest);
            return scheme == "file" ? null : parts;
        }

        rest = parts.HasSlashes ? rest[2..] : rest;
        string path = parts.HasSlashes ? CutFrom(ref rest, rest.IndexOf('/')) : "";
        parts.Path = keepsPath || !parts.HasSlashes ? path : WithoutDots(Escape(path.Replace('\\', '/')));
        return parts.ReadAuthority(rest) && (parts.Host != "" || !NeedsHost(scheme)) ? parts : null;
    }

    /// <summary>Escapes what needs it, and undoes the escapes that nothing needs.</summary>
    private static string Escape(string text) => PercentEncoding.Normalize(text, Allowed);

    private static string CutFrom(ref string text, int start)
    {
        string tail = start < 0 ? "" : text.Substring(start);
        text = text.Remove(text.Length - tail.Length);
        return tail;
    }

    private static string WithoutDots(string path)
    {
        var kept = new List<string>();
        string[] segments = path.Split('/');
        for (int i = 1; i < segments.Length; i++)
        {
            bool isDots = segments[i] is "." or "..";
            if (segments[i] == ".." && kept.Count > 0)
                kept.RemoveAt(kept.Count - 1);
            if (!isDots || i == segments.Length - 1)
                kept.Add(isDots ? "" : segments[i]);
        }

        return "/" + string.Join('/', kept);
    }

    private bool ReadAuthority(string text)
    {
        string port = CutFrom(ref text, text.IndexOf(':', text.LastIndexOfAny(['@', ']']) + 1));
        Host = UriHost.Canonical(CutFrom(ref text, text.IndexOf('@') + 1));
        UserInfo = Escape(text.TrimEnd('@'));
        if (port.Length <= 1)
            return Host != null;

        bool isPort = ushort.TryParse(port.AsSpan(1), NumberStyles.None, null, out ushort number);
        Port = number;
        return isPort && Host is [_, ..];
    }
}
