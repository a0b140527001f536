// URIs, escaping and hashes.
using System;
using System.Net;
using System.Security.Cryptography;
using System.Text;

static class Program
{
    static void Main()
    {
        foreach (string text in new[]
        {
            "HTTP://Example.com",
            "https://me:pw@example.com:8443/a/./b/../c%20d e?x=1&y=%26#top",
            "http://[::1]:80/a/",
            "file:///tmp/a%20b",
            "/tmp/x",
            "mailto:me@example.com",
            "urn:isbn:1",
            "http://",
            "http://a:99999",
            "plain"
        })
            Show(text, Try(() =>
            {
                var uri = new Uri(text);
                return string.Join(
                    " ",
                    uri,
                    uri.AbsoluteUri,
                    uri.Scheme,
                    uri.Host,
                    uri.Port,
                    uri.UserInfo,
                    uri.LocalPath,
                    uri.Query,
                    uri.Fragment,
                    uri.Segments.Length);
            }));

        foreach (string reference in new[] { "g", "../g", "/g", "//g", "?y", "#s", "", "../../../g/.." })
            Show(new Uri(new Uri("http://a/b/c/d?q"), reference));

        const string Text = "<a b='\u00E9'>&*~";
        Show(
            Uri.EscapeDataString(Text),
            WebUtility.UrlEncode(Text),
            WebUtility.UrlDecode(WebUtility.UrlEncode(Text)) == Text,
            WebUtility.HtmlEncode(Text));
        byte[] data = Encoding.UTF8.GetBytes(new string('k', 200));
        foreach (HashAlgorithm hash in new HashAlgorithm[]
        {
            MD5.Create(),
            SHA1.Create(),
            SHA256.Create(),
            SHA384.Create(),
            SHA512.Create(),
            new HMACSHA256(data),
            new HMACSHA512(new byte[3])
        })
            Show(hash.HashSize, Convert.ToBase64String(hash.ComputeHash(hash.ComputeHash(data))));
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
