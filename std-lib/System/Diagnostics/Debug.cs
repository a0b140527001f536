using System.Diagnostics.CodeAnalysis;

namespace System.Diagnostics;

/// <summary>
/// Output and checks that only builds with DEBUG defined make. Output goes to the listeners of <see cref="Trace"/>.
/// </summary>
public static class Debug
{
    [Conditional("DEBUG")]
    public static void Assert([DoesNotReturnIf(false)] bool condition) => Trace.Check(condition, null);

    [Conditional("DEBUG")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition, [CallerArgumentExpression("condition")] string message = null) =>
        Trace.Check(condition, message);

    [Conditional("DEBUG")]
    public static void Assert([DoesNotReturnIf(false)] bool condition, string message, string detailMessage) =>
        Trace.Check(condition, message + "\n" + detailMessage);

    [Conditional("DEBUG")]
    public static void Fail(string message) => Trace.Check(false, message);

    [Conditional("DEBUG")]
    public static void Print(string message) => Trace.Send(message, true);

    [Conditional("DEBUG")]
    public static void Write(string message) => Trace.Send(message, false);

    [Conditional("DEBUG")]
    public static void Write(object value) => Trace.Send(value, false);

    [Conditional("DEBUG")]
    public static void WriteLine(string message) => Trace.Send(message, true);

    [Conditional("DEBUG")]
    public static void WriteLine(object value) => Trace.Send(value, true);

    [Conditional("DEBUG")]
    public static void WriteLine(string message, string category) => Trace.Send(category + ": " + message, true);

    [Conditional("DEBUG")]
    public static void WriteLine(string format, params object[] args) => Trace.Send(string.Format(format, args), true);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message)
    {
        if (condition)
            Trace.Send(message, true);
    }
}
