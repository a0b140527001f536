using System.Diagnostics.CodeAnalysis;

namespace System.Diagnostics;

/// <summary>
/// Output and checks that only builds with TRACE defined make. Output goes to the listeners, of which there are none at
/// first.
/// </summary>
public sealed class Trace
{
    private Trace()
    {
    }

    public static TraceListenerCollection Listeners { get; } = new();

    [Conditional("TRACE")]
    public static void Assert([DoesNotReturnIf(false)] bool condition) => Check(condition, null);

    [Conditional("TRACE")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition, [CallerArgumentExpression("condition")] string message = null) =>
        Check(condition, message);

    [Conditional("TRACE")]
    public static void Write(string message) => Send(message, false);

    [Conditional("TRACE")]
    public static void WriteLine(string message) => Send(message, true);

    [Conditional("TRACE")]
    public static void WriteLine(object value) => Send(value, true);

    internal static void Check(bool condition, string message)
    {
        if (!condition)
            Environment.FailFast("Assertion failed.\n" + message);
    }

    internal static void Send(object value, bool endsLine)
    {
        foreach (TraceListener listener in Listeners.Items)
        {
            if (endsLine)
                listener.WriteLine(value?.ToString());
            else
                listener.Write(value?.ToString());
        }
    }
}
