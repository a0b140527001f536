namespace System;

/// <summary>A uniform resource identifier (RFC 3986).</summary>
public partial class Uri : IEquatable<Uri>, ISpanFormattable
{
    public static readonly string SchemeDelimiter = "://";
    public static readonly string UriSchemeFile = "file";
    public static readonly string UriSchemeFtp = "ftp";
    public static readonly string UriSchemeFtps = "ftps";
    public static readonly string UriSchemeGopher = "gopher";
    public static readonly string UriSchemeHttp = "http";
    public static readonly string UriSchemeHttps = "https";
    public static readonly string UriSchemeMailto = "mailto";
    public static readonly string UriSchemeNetPipe = "net.pipe";
    public static readonly string UriSchemeNetTcp = "net.tcp";
    public static readonly string UriSchemeNews = "news";
    public static readonly string UriSchemeNntp = "nntp";
    public static readonly string UriSchemeSftp = "sftp";
    public static readonly string UriSchemeSsh = "ssh";
    public static readonly string UriSchemeTelnet = "telnet";
    public static readonly string UriSchemeWs = "ws";
    public static readonly string UriSchemeWss = "wss";

    // Null in a relative URI.
    private readonly UriParts _parts;

    public Uri(string uriString) : this(uriString, UriKind.Absolute)
    {
    }

    public Uri(string uriString, UriKind uriKind)
        : this(Read(uriString ?? throw new ArgumentNullException(nameof(uriString)), uriKind))
    {
    }

    public Uri(string uriString, in UriCreationOptions creationOptions)
        : this(Read(uriString ?? throw new ArgumentNullException(nameof(uriString)), UriKind.Absolute, creationOptions))
    {
    }

    public Uri(Uri baseUri, string? relativeUri) : this(Base(baseUri).Resolve(relativeUri ?? ""))
    {
    }

    public Uri(Uri baseUri, Uri relativeUri) : this(baseUri, relativeUri.OriginalString)
    {
    }

    private Uri(string original, UriParts parts) => (OriginalString, _parts) = (original, parts);

    private Uri(Uri read) : this(read?.OriginalString ?? throw new UriFormatException(), read._parts)
    {
    }

    public string OriginalString { get; }

    public bool IsAbsoluteUri => _parts != null;

    public bool UserEscaped => false;

    public string Scheme => Absolute.Scheme;

    public string UserInfo => Absolute.UserInfo;

    public string Host => Absolute.Host;

    public int Port => Absolute.Port;

    public string AbsolutePath => Absolute.Path;

    public string Query => Absolute.Query;

    public string Fragment => Absolute.Fragment;

    public string DnsSafeHost => Host.Trim('[', ']');

    public string IdnHost => Punycode.Encode(DnsSafeHost);

    public UriHostNameType HostNameType =>
        UriHost.TypeOf(Host) is not UriHostNameType.Unknown and var type
            ? type
            : Absolute.HasSlashes ? UriHostNameType.Basic : UriHostNameType.Unknown;

    public bool IsDefaultPort => Port == UriParts.DefaultPort(Scheme);

    public string Authority => IsDefaultPort ? Host : Host + ":" + Port;

    public string PathAndQuery => AbsolutePath + Query;

    public string AbsoluteUri => GetComponents(UriComponents.AbsoluteUri, UriFormat.UriEscaped);

    public bool IsFile => Scheme == UriSchemeFile;

    public bool IsUnc => IsFile && Host != "";

    public bool IsLoopback =>
        Host is "localhost" or "[::1]" || (Host == "" && Absolute.HasSlashes)
            || (HostNameType == UriHostNameType.IPv4 && Host.StartsWith("127."));

    public string LocalPath => UnescapeDataString(AbsolutePath) switch
    {
        string path when IsUnc => @"\\" + Host + path.Replace('/', '\\'),
        ['/', _, ':', ..] path when IsFile => path[1..].Replace('/', '\\'),
        string path => path,
    };

    public string[] Segments => AbsolutePath.Replace("/", "/\0").Split('\0', StringSplitOptions.RemoveEmptyEntries);

    private UriParts Absolute => _parts ?? throw new InvalidOperationException("The URI is relative.");

    private string Identity =>
        IsAbsoluteUri
            ? Scheme + ":" + (Absolute.HasSlashes ? "" : UserInfo) + Authority + PathAndQuery
            : OriginalString;

    public static bool TryCreate(
        [NotNullWhen(true)] string? uriString, UriKind uriKind, [NotNullWhen(true)] out Uri? result) =>
        (result = uriString == null ? null : Read(uriString, uriKind)) is not null;

    public static bool TryCreate(
        [NotNullWhen(true)] string? uriString,
        in UriCreationOptions creationOptions,
        [NotNullWhen(true)] out Uri? result) =>
        (result = uriString == null ? null : Read(uriString, UriKind.Absolute, creationOptions)) is not null;

    public static bool TryCreate(Uri? baseUri, string? relativeUri, [NotNullWhen(true)] out Uri? result) =>
        (result = baseUri?._parts == null || relativeUri == null ? null : baseUri.Resolve(relativeUri)) is not null;

    public static bool TryCreate(Uri? baseUri, Uri? relativeUri, [NotNullWhen(true)] out Uri? result) =>
        TryCreate(baseUri, relativeUri?.OriginalString, out result);

    public static bool IsWellFormedUriString([NotNullWhen(true)] string? uriString, UriKind uriKind) =>
        TryCreate(uriString, uriKind, out Uri uri) && uri.IsWellFormedOriginalString();

    public static int Compare(
        Uri? uri1, Uri? uri2, UriComponents partsToCompare, UriFormat compareFormat, StringComparison comparisonType)
    {
        return string.Compare(Text(uri1), Text(uri2), comparisonType);

        string Text(Uri uri) =>
            uri?._parts == null ? uri?.OriginalString : uri.GetComponents(partsToCompare, compareFormat);
    }

    public static bool operator ==(Uri? uri1, Uri? uri2) => Equals(uri1, uri2);

    public static bool operator !=(Uri? uri1, Uri? uri2) => !Equals(uri1, uri2);

    public bool IsWellFormedOriginalString() =>
        UriParts.IsEscaped(OriginalString)
            && (IsAbsoluteUri
                ? UriParts.SchemeLength(OriginalString) > 1
                : !OriginalString.Split('/', '?', '#')[0].Contains(':'));

    public string GetLeftPart(UriPartial part) => GetComponents(part switch
    {
        UriPartial.Scheme => UriComponents.Scheme | UriComponents.KeepDelimiter,
        UriPartial.Authority => Absolute.HasSlashes ? UriComponents.SchemeAndServer | UriComponents.UserInfo : 0,
        UriPartial.Path => UriComponents.AbsoluteUri & ~(UriComponents.Query | UriComponents.Fragment),
        UriPartial.Query => UriComponents.AbsoluteUri & ~UriComponents.Fragment,
        _ => throw Errors.UnknownOption(nameof(part)),
    }, UriFormat.UriEscaped);

    public string GetComponents(UriComponents components, UriFormat format)
    {
        if (components == UriComponents.SerializationInfoString)
            return IsAbsoluteUri ? GetComponents(UriComponents.AbsoluteUri, format) : OriginalString;

        // A part that is asked for alone has no delimiter.
        bool isAlone = int.IsPow2((int)components);
        string text = string.Concat(
            Part(UriComponents.Scheme, "", Scheme, Absolute.HasSlashes ? SchemeDelimiter : ":"),
            Part(UriComponents.UserInfo, "", UserInfo, "@"),
            Part(UriComponents.Host | UriComponents.NormalizedHost, "", Host, ""),
            Part(
                Port < 0 ? 0 : IsDefaultPort ? UriComponents.StrongPort : UriComponents.StrongPort | UriComponents.Port,
                ":",
                Port.ToString(),
                ""),
            Delimited(UriComponents.Path, AbsolutePath) + Delimited(UriComponents.Query, Query)
                + Delimited(UriComponents.Fragment, Fragment));
        return format == UriFormat.UriEscaped
            ? text
            : PercentEncoding.Unescape(text, format == UriFormat.Unescaped ? "" : ":/?#[]@!$&'()*+,;=%\\\0\t\n\r");

        string Part(UriComponents part, string before, string value, string after) =>
            (components & part) == 0 || value == "" ? "" : isAlone ? value : before + value + after;

        string Delimited(UriComponents part, string value) =>
            Part(part, "", isAlone && value is ['/' or '?' or '#', ..] ? value[1..] : value, "");
    }

    public bool IsBaseOf(Uri uri)
    {
        Require.NotNull(uri, nameof(uri));
        return IsAbsoluteUri
            && new Uri(this, uri).Identity.StartsWith(new Uri(this, ".").Identity, StringComparison.Ordinal);
    }

    public Uri MakeRelativeUri(Uri uri)
    {
        Require.NotNull(uri, nameof(uri));
        if (Scheme != uri.Scheme || Host != uri.Host || Port != uri.Port)
            return uri;

        int shared =
            AbsolutePath.AsSpan(0, AbsolutePath.AsSpan().CommonPrefixLength(uri.AbsolutePath)).LastIndexOf('/') + 1;
        string path =
            new StringBuilder().Insert(0, "../", AbsolutePath.AsSpan(shared).Count('/')) + uri.AbsolutePath[shared..];
        path = AbsolutePath == uri.AbsolutePath
            ? ""
            : path == "" || path.Split('/')[0].Contains(':') ? "./" + path : path;
        return new Uri(path + uri.Query + uri.Fragment, UriKind.Relative);
    }

    public bool Equals([NotNullWhen(true)] Uri? other) => Identity == other?.Identity;

    public override bool Equals([NotNullWhen(true)] object? comparand) =>
        Equals(comparand is string text ? Read(text, UriKind.RelativeOrAbsolute) : comparand as Uri);

    public override int GetHashCode() => Identity.GetHashCode();

    public override string ToString() =>
        IsAbsoluteUri ? GetComponents(UriComponents.AbsoluteUri, UriFormat.SafeUnescaped) : OriginalString;

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(ToString(), destination, out charsWritten);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);

    private static Uri Base(Uri baseUri)
    {
        Require.NotNull(baseUri, nameof(baseUri));
        return baseUri.IsAbsoluteUri ? baseUri : throw new ArgumentOutOfRangeException(nameof(baseUri));
    }

    /// <summary>Gives null for text that is not a URI of that kind.</summary>
    private static Uri Read(string original, UriKind kind, UriCreationOptions options = default)
    {
        if ((uint)kind > (uint)UriKind.Relative)
            throw Errors.UnknownOption(nameof(kind));

        string text = original.Trim(' ', '\t', '\r', '\n');
        bool isPath = text is [_, ':', '/' or '\\', ..] and not [_, _, _, '/', ..] or ['\\', '\\', ..]
            || (text is ['/', ..] && kind == UriKind.Absolute);
        bool lacksSlashes =
            text.Split(':', 2) is [string scheme, not ['/', '/', ..]] && UriParts.NeedsHost(scheme.ToLowerInvariant());
        if (!isPath && (UriParts.SchemeLength(text) < 2 || lacksSlashes))
            return kind == UriKind.Absolute ? null : new Uri(original, (UriParts)null);
        if (kind == UriKind.Relative)
            return isPath ? new Uri(original, (UriParts)null) : null;

        return (isPath
            ? UriParts.OfFile(text)
            : UriParts.Parse(text, options.DangerousDisablePathAndQueryCanonicalization)) is UriParts parts
            ? new Uri(original, parts)
            : null;
    }

    private Uri Resolve(string reference)
    {
        reference = reference.Trim();
        string origin = GetComponents(UriComponents.SchemeAndServer | UriComponents.UserInfo, UriFormat.UriEscaped);
        string text = reference switch
        {
            _ when UriParts.SchemeLength(reference) > 0 => reference,
            "" => AbsoluteUri,
            ['/', '/', ..] => Scheme + ":" + reference,
            ['/' or '\\', ..] => origin + reference,
            ['?', ..] => origin + AbsolutePath + reference,
            ['#', ..] => origin + PathAndQuery + reference,
            _ => origin + AbsolutePath.Remove(AbsolutePath.LastIndexOf('/') + 1) + reference,
        };
        return Read(text, UriKind.Absolute);
    }
}
