namespace System.Diagnostics;

/// <summary>What <see cref="Debug"/> and <see cref="Trace"/> share.</summary>
internal static class TraceOutput
{
    public static bool AutoFlush;
    public static int IndentSize = 4;
    [ThreadStatic]
    public static int IndentLevel;

    public static void Check(bool condition, string message, string detail)
    {
        if (condition)
            return;
        if (Trace.Listeners.EndsProgramOnFailure)
            Environment.FailFast($"Assertion failed.\n{message}\n{detail}".TrimEnd());

        Each(listener => listener.Fail(message, detail));
    }

    public static void Send(object value, string category, bool endsLine, bool condition = true)
    {
        if (!condition || Trace.Listeners.Count == 0)
            return;

        string text = category == null ? value?.ToString() : $"{category}: {value}";
        Each(endsLine ? listener => listener.WriteLine(text) : listener => listener.Write(text));
    }

    public static void Report(string severity, string message) =>
        Send(message, $"{AppDomain.CurrentDomain.FriendlyName} {severity}: 0 ", endsLine: true);

    public static void Each(Action<TraceListener> action)
    {
        lock (Trace.Listeners)
        {
            foreach (TraceListener listener in Trace.Listeners)
            {
                (listener.IndentLevel, listener.IndentSize) = (IndentLevel, IndentSize);
                action(listener);
                if (AutoFlush)
                    listener.Flush();
            }
        }
    }
}
