namespace System;

/// <summary>A uniform resource identifier (RFC 3986).</summary>
public class Uri : IEquatable<Uri>
{
    private const string Allowed = "-._~:/?#[]@!$&'()*+,;=%";

    public static readonly string UriSchemeHttp = "http";
    public static readonly string UriSchemeHttps = "https";
    public static readonly string UriSchemeFtp = "ftp";
    public static readonly string UriSchemeFile = "file";
    public static readonly string UriSchemeMailto = "mailto";

    // Null in a relative URI.
    private readonly Parts _parts;

    public Uri(string uriString) : this(uriString, UriKind.Absolute)
    {
    }

    public Uri(Uri baseUri, string relativeUri) : this(baseUri.Resolve(relativeUri ?? ""))
    {
    }

    public Uri(Uri baseUri, Uri relativeUri) : this(baseUri, relativeUri.OriginalString)
    {
    }

    public Uri(string uriString, UriKind uriKind)
    {
        Require.NotNull(uriString, nameof(uriString));
        OriginalString = uriString;
        string text = uriString.Trim();
        text = uriKind == UriKind.Absolute && text.StartsWith('/') ? "file://" + text : text;
        _parts = SchemeLength(text) > 0 ? new Parts(text) : null;
        if (uriKind == (IsAbsoluteUri ? UriKind.Relative : UriKind.Absolute))
            throw new UriFormatException();
    }

    public string OriginalString { get; }

    public bool IsAbsoluteUri => _parts != null;

    public string Scheme => Absolute.Scheme;

    public string UserInfo => Absolute.UserInfo;

    public string Host => Absolute.Host;

    public int Port => Absolute.Port;

    public bool IsDefaultPort => Port == DefaultPort(Scheme);

    public string Authority => IsDefaultPort ? Host : Host + ":" + Port;

    public string AbsolutePath => Absolute.Path;

    public string LocalPath => UnescapeDataString(AbsolutePath);

    public string Query => Absolute.Query;

    public string PathAndQuery => AbsolutePath + Query;

    public string Fragment => Absolute.Fragment;

    public bool IsFile => Scheme == UriSchemeFile;

    public bool IsLoopback => Host is "localhost" or "127.0.0.1" or "[::1]" || (IsFile && Host == "");

    public string AbsoluteUri => Origin + PathAndQuery + Fragment;

    public string[] Segments => AbsolutePath.Replace("/", "/\0").Split('\0', StringSplitOptions.RemoveEmptyEntries);

    private Parts Absolute => _parts ?? throw new InvalidOperationException("The URI is relative.");

    private string Origin =>
        Scheme + (Absolute.HasSlashes ? "://" : ":") + (UserInfo == "" ? "" : UserInfo + "@") + Authority;

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        try
        {
            result = uriString == null ? null : new Uri(uriString, uriKind);
        }
        catch (UriFormatException)
        {
            result = null;
        }

        return result is not null;
    }

    public static string EscapeDataString(string stringToEscape) => PercentEncoding.Escape(stringToEscape, "-._~");

    public static string UnescapeDataString(string stringToUnescape) => PercentEncoding.Unescape(stringToUnescape);

    public static bool operator ==(Uri uri1, Uri uri2) => Equals(uri1, uri2);

    public static bool operator !=(Uri uri1, Uri uri2) => !Equals(uri1, uri2);

    public bool Equals(Uri other) => Identity() == other?.Identity();

    public override bool Equals(object comparand) => Equals(comparand as Uri);

    public override int GetHashCode() => Identity().GetHashCode();

    public override string ToString() =>
        IsAbsoluteUri ? PercentEncoding.Unescape(AbsoluteUri, ":/?#[]@!$&'()*+,;=%") : OriginalString;

    private static int DefaultPort(string scheme) => scheme switch
    {
        "http" or "ws" => 80,
        "https" or "wss" => 443,
        "ftp" => 21,
        "mailto" => 25,
        _ => -1,
    };

    private static int SchemeLength(string text)
    {
        int end = Search.FindIndex(text.Text, c => !char.IsAsciiLetterOrDigit(c) && c is not ('+' or '-' or '.'));
        return end > 0 && text[end] == ':' && char.IsAsciiLetter(text[0]) ? end : 0;
    }

    private string Identity() => IsAbsoluteUri ? Scheme + ":" + Authority + PathAndQuery : OriginalString;

    private string Resolve(string reference) => reference switch
    {
        _ when SchemeLength(reference) > 0 => reference,
        _ when reference.StartsWith("//") => Scheme + ":" + reference,
        _ when reference.StartsWith('/') => Origin + reference,
        _ when reference.StartsWith('?') => Origin + AbsolutePath + reference,
        _ when reference == "" || reference[0] == '#' => Origin + PathAndQuery + reference,
        _ => Origin + AbsolutePath.Remove(AbsolutePath.LastIndexOf('/') + 1) + reference,
    };

    private sealed class Parts
    {
        public readonly string Scheme;
        public readonly bool HasSlashes;
        public readonly string UserInfo = "";
        public readonly string Host = "";
        public readonly int Port;
        public readonly string Path;
        public readonly string Query;
        public readonly string Fragment;

        public Parts(string text)
        {
            Scheme = text.Remove(SchemeLength(text)).ToLowerInvariant();
            Port = DefaultPort(Scheme);
            string rest = text.Substring(Scheme.Length + 1);
            Fragment = PercentEncoding.Escape(CutFrom(ref rest, rest.IndexOf('#')), Allowed);
            Query = PercentEncoding.Escape(CutFrom(ref rest, rest.IndexOf('?')), Allowed);
            HasSlashes = rest.StartsWith("//");
            Path = rest;
            if (!HasSlashes && Scheme != "mailto")
                return;

            rest = rest.Substring(HasSlashes ? 2 : 0);
            Path = HasSlashes ? WithoutDots(PercentEncoding.Escape(CutFrom(ref rest, rest.IndexOf('/')), Allowed)) : "";
            string port = CutFrom(ref rest, rest.IndexOf(':', rest.LastIndexOfAny(new[] { '@', ']' }) + 1))
                .TrimStart(':');
            Host = CutFrom(ref rest, rest.LastIndexOf('@') + 1).ToLowerInvariant();
            UserInfo = rest.TrimEnd('@');
            if (Host.Contains(' ') || (Host == "" && Port > 0)
                || (port != "" && !(int.TryParse(port, NumberStyles.None, null, out Port) && Port <= ushort.MaxValue)))
                throw new UriFormatException();
        }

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
    }
}
