using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Net;

string[] addresses =
[
    "10.0.0.1", "1.2", "0x7f.1", "010.0.0.1", "256.0.0.1", "1.2.3.4.5", "", "::", "::1", "[1::2]", "1:0:0:2:0:0:0:3",
    "1:0:0:2:2:0:0:3", "::FFFF:1.2.3.4", "::1.2.3.4", "1::1.2.3.4", "fe80::1%7", "1:2:3:4:5:6:7", "1::2::3", "12345::",
];
foreach (string text in addresses)
    Show(text, IPAddress.TryParse(text, out IPAddress address), address, address?.AddressFamily);
Show(IPAddress.Loopback.MapToIPv6(), IPAddress.IsLoopback(IPAddress.IPv6Loopback), new IPAddress(0x0100007F));
Show(IPAddress.Broadcast.GetAddressBytes(), IPAddress.HostToNetworkOrder(1), new Uri("http://[0:0::1]/").Host);

var names = new IdnMapping();
foreach (string name in new[] { "bücher.example", "Ñandú.TEST", "例え。テスト", "😀a😁", "plain.", "a..b", "-é" })
    Show(Try(() => names.GetAscii(name)), Try(() => names.GetUnicode(names.GetAscii(name))));
Show(Try(() => names.GetUnicode("xn--a-9999999999")), new Uri("http://bücher.example/").IdnHost);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static object Try(Func<object> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
