namespace System.Xml.Linq;

/// <summary>Converts values to and from the text of XML Schema.</summary>
internal static class XValues
{
    public static string ToText(object value) => value switch
    {
        null => throw new ArgumentNullException(nameof(value)),
        XObject _ => throw new ArgumentException("A node cannot be a value."),
        bool truth => truth ? "true" : "false",
        DateTime time => time.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFK", CultureInfo.InvariantCulture),
        DateTimeOffset time =>
            time.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFzzz", CultureInfo.InvariantCulture).Replace("+00:00", "Z"),
        TimeSpan duration => XmlConvert.ToString(duration),
        double or float => Convert.ToString(value, CultureInfo.InvariantCulture).Replace("Infinity", "INF"),
        _ => Convert.ToString(value, CultureInfo.InvariantCulture),
    };

    public static T Parse<T>(string text)
    {
        text = Require.Text(text, "element").Trim().ToString();
        IFormatProvider culture = CultureInfo.InvariantCulture;
        return (T)(default(T) switch
        {
            bool _ => text == "1" || (text != "0" && bool.Parse(text)),
            DateTime _ => DateTime.Parse(text, culture, DateTimeStyles.RoundtripKind),
            DateTimeOffset _ => DateTimeOffset.Parse(text, culture),
            TimeSpan _ => XmlConvert.ToTimeSpan(text),
            Guid _ => Guid.Parse(text),
            _ => Convert.ChangeType(text.Replace("INF", "Infinity"), typeof(T), culture),
        });
    }
}
