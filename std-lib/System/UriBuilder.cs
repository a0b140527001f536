using System.Linq;

namespace System;

/// <summary>Makes a URI from parts that can be changed.</summary>
public class UriBuilder
{
    public UriBuilder()
    {
    }

    public UriBuilder(string uri)
        : this(
            new Uri(uri, UriKind.RelativeOrAbsolute) is { IsAbsoluteUri: true } whole
                ? whole
                : new Uri("http://" + uri))
    {
    }

    public UriBuilder(Uri uri)
    {
        Require.NotNull(uri, nameof(uri));
        (Scheme, Host, Port) = (uri.Scheme, uri.Host, uri.Port);
        (Path, Query, Fragment) = (uri.AbsolutePath, uri.Query, uri.Fragment);
        (UserName, Password) = uri.UserInfo.Split(':', 2) is [string name, string password]
            ? (name, password)
            : (uri.UserInfo, "");
    }

    public UriBuilder(string? schemeName, string? hostName) => (Scheme, Host) = (schemeName, hostName);

    public UriBuilder(string? scheme, string? host, int portNumber) : this(scheme, host) => Port = portNumber;

    public UriBuilder(string? scheme, string? host, int port, string? pathValue)
        : this(scheme, host, port) => Path = pathValue;

    public UriBuilder(string? scheme, string? host, int port, string? path, string? extraValue)
        : this(scheme, host, port, path)
    {
        if (extraValue is [not ('?' or '#'), ..])
            Throw.Argument("The extra part must be a query or a fragment.", nameof(extraValue));
        (Query, Fragment) = extraValue?.Split('#', 2) is [string query, string fragment]
            ? (query, fragment)
            : (extraValue, "");
    }

    [AllowNull]
    public string Scheme
    {
        get;
        set =>
            field = value?.Split(':')[0] is not [_, ..] name
                ? ""
                : Uri.CheckSchemeName(name)
                    ? name.ToLowerInvariant()
                    : throw new ArgumentException("That is not the name of a scheme.", nameof(value));
    } = "http";

    [AllowNull]
    public string UserName { get; set => field = value ?? ""; } = "";

    [AllowNull]
    public string Password { get; set => field = value ?? ""; } = "";

    [AllowNull]
    public string Host { get; set =>
        field = value is [not '[', ..] && value.Contains(':') ? $"[{value}]" : value ?? ""; } =
        "localhost";

    public int Port
    {
        get;
        set =>
            field = value is >= -1 and <= ushort.MaxValue
                ? value
                : throw new ArgumentOutOfRangeException(nameof(value));
    } = -1;

    [AllowNull]
    public string Path
    {
        get;
        set =>
            field = value is null or ""
                ? "/"
                : PercentEncoding.Escape(value.Replace('\\', '/'), "-._~:/[]@!$&'()*+,;=%");
    } = "/";

    [AllowNull]
    public string Query { get; set => field = value is [not '?', ..] ? "?" + value : value ?? ""; } = "";

    [AllowNull]
    public string Fragment { get; set => field = value is [not '#', ..] ? "#" + value : value ?? ""; } = "";

    public Uri Uri => new(ToString());

    public override bool Equals([NotNullWhen(true)] object? rparam) => rparam != null && Uri.Equals(rparam.ToString());

    public override int GetHashCode() => Uri.GetHashCode();

    public override string ToString()
    {
        if (UserName == "" && Password != "")
            throw new UriFormatException("A password needs a user name.");

        bool hasSlashes = Scheme == Uri.UriSchemeFile || (Host != "" && Scheme != Uri.UriSchemeMailto);
        string scheme = Scheme == "" ? "" : Scheme + (hasSlashes ? Uri.SchemeDelimiter : ":");
        string user = UserName == "" ? "" : Escape(UserName) + (Password == "" ? "" : ":" + Escape(Password)) + "@";
        string authority = Host == "" ? "" : Host + (Port < 0 ? "" : ":" + Port) + (Path.StartsWith('/') ? "" : "/");
        return scheme + user + authority + (Scheme == Uri.UriSchemeMailto && Path == "/" ? "" : Path) + Query
            + Fragment;

        static string Escape(string text) =>
            string.Concat(text.Select(c => "/\\?#@".Contains(c) ? Uri.HexEscape(c) : c.ToString()));
    }
}
