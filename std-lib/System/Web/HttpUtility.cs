using System.Collections.Specialized;
using System.Linq;
using System.Net;

namespace System.Web;

/// <summary>Escapes text for web pages, and reads and writes query strings.</summary>
public sealed class HttpUtility
{
    [return: NotNullIfNotNull(nameof(s))]
    public static string? HtmlEncode(string? s) => WebUtility.HtmlEncode(s);

    [return: NotNullIfNotNull(nameof(value))]
    public static string? HtmlEncode(object? value) => value == null ? null : HtmlEncode(value.ToString() ?? "");

    [return: NotNullIfNotNull(nameof(s))]
    public static string? HtmlDecode(string? s) => WebUtility.HtmlDecode(s);

    [return: NotNullIfNotNull(nameof(str))]
    public static string? UrlEncode(string? str) =>
        str == null ? null : PercentEncoding.Escape(str, WebUtility.KeptInUrls, "x2").Replace(' ', '+');

    [return: NotNullIfNotNull(nameof(str))]
    public static string? UrlDecode(string? str) => WebUtility.UrlDecode(str);

    public static NameValueCollection ParseQueryString(string query)
    {
        Require.NotNull(query, nameof(query));
        var fields = new Query();
        if (query.StartsWith('?'))
            query = query[1..];

        foreach (string part in query == "" ? [] : query.Split('&'))
        {
            int equals = part.IndexOf('=');
            fields.Add(equals < 0 ? null : UrlDecode(part[..equals]), UrlDecode(part[(equals + 1)..]));
        }

        return fields;
    }

    private sealed class Query() : NameValueCollection(StringComparer.OrdinalIgnoreCase)
    {
        public override string ToString() =>
            string.Join(
                '&',
                from name in AllKeys
                from value in GetValues(name) ?? []
                select (string.IsNullOrEmpty(name) ? "" : UrlEncode(name) + "=") + UrlEncode(value));
    }
}
