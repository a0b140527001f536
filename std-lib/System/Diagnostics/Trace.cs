namespace System.Diagnostics;

/// <summary>
/// Output and checks that only builds with TRACE defined make. Output goes to <see cref="Trace.Listeners"/>.
/// </summary>
public sealed class Trace
{
    private Trace()
    {
    }

    public static TraceListenerCollection Listeners { get; } = new();

    public static bool AutoFlush
    {
        get => TraceOutput.AutoFlush;
        set => TraceOutput.AutoFlush = value;
    }

    public static int IndentLevel
    {
        get => TraceOutput.IndentLevel;
        set => TraceOutput.IndentLevel = Math.Max(value, 0);
    }

    public static int IndentSize
    {
        get => TraceOutput.IndentSize;
        set => TraceOutput.IndentSize = Math.Max(value, 0);
    }

    [Conditional("TRACE")]
    public static void Write(string? message) => TraceOutput.Send(message, null, endsLine: false);

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string? message) =>
        TraceOutput.Send(message, null, endsLine: false, condition);

    [Conditional("TRACE")]
    public static void Write(string? message, string? category) => TraceOutput.Send(message, category, endsLine: false);

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string? message, string? category) =>
        TraceOutput.Send(message, category, endsLine: false, condition);

    [Conditional("TRACE")]
    public static void Write(object? value) => TraceOutput.Send(value, null, endsLine: false);

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object? value) =>
        TraceOutput.Send(value, null, endsLine: false, condition);

    [Conditional("TRACE")]
    public static void Write(object? value, string? category) => TraceOutput.Send(value, category, endsLine: false);

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object? value, string? category) =>
        TraceOutput.Send(value, category, endsLine: false, condition);

    [Conditional("TRACE")]
    public static void WriteLine(string? message) => TraceOutput.Send(message, null, endsLine: true);

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string? message) =>
        TraceOutput.Send(message, null, endsLine: true, condition);

    [Conditional("TRACE")]
    public static void WriteLine(string? message, string? category) =>
        TraceOutput.Send(message, category, endsLine: true);

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string? message, string? category) =>
        TraceOutput.Send(message, category, endsLine: true, condition);

    [Conditional("TRACE")]
    public static void WriteLine(object? value) => TraceOutput.Send(value, null, endsLine: true);

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object? value) =>
        TraceOutput.Send(value, null, endsLine: true, condition);

    [Conditional("TRACE")]
    public static void WriteLine(object? value, string? category) => TraceOutput.Send(value, category, endsLine: true);

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object? value, string? category) =>
        TraceOutput.Send(value, category, endsLine: true, condition);

    [OverloadResolutionPriority(-1)]
    [Conditional("TRACE")]
    public static void Assert([DoesNotReturnIf(false)] bool condition) => TraceOutput.Check(condition, "", "");

    [Conditional("TRACE")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition,
        [CallerArgumentExpression(nameof(condition))] string? message = null) =>
        TraceOutput.Check(condition, message, "");

    [Conditional("TRACE")]
    public static void Assert([DoesNotReturnIf(false)] bool condition, string? message, string? detailMessage) =>
        TraceOutput.Check(condition, message, detailMessage);

    [DoesNotReturn]
    [Conditional("TRACE")]
    public static void Fail(string? message) => TraceOutput.Check(false, message, "");

    [DoesNotReturn]
    [Conditional("TRACE")]
    public static void Fail(string? message, string? detailMessage) => TraceOutput.Check(false, message, detailMessage);

    [Conditional("TRACE")]
    public static void Indent() => IndentLevel++;

    [Conditional("TRACE")]
    public static void Unindent() => IndentLevel--;

    [Conditional("TRACE")]
    public static void Flush() => TraceOutput.Each(listener => listener.Flush());

    [Conditional("TRACE")]
    public static void Close() => TraceOutput.Each(listener => listener.Close());

    [Conditional("TRACE")]
    public static void TraceError(string? message) => TraceOutput.Report("Error", message);

    [Conditional("TRACE")]
    public static void TraceError(string format, params object?[]? args) =>
        TraceOutput.Report("Error", string.Format(format, args));

    [Conditional("TRACE")]
    public static void TraceWarning(string? message) => TraceOutput.Report("Warning", message);

    [Conditional("TRACE")]
    public static void TraceWarning(string format, params object?[]? args) =>
        TraceOutput.Report("Warning", string.Format(format, args));

    [Conditional("TRACE")]
    public static void TraceInformation(string? message) => TraceOutput.Report("Information", message);

    [Conditional("TRACE")]
    public static void TraceInformation(string format, params object?[]? args) =>
        TraceOutput.Report("Information", string.Format(format, args));
}
