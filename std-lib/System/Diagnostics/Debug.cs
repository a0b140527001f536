namespace System.Diagnostics;

/// <summary>
/// Output and checks that only builds with DEBUG defined make. Output goes to <see cref="Trace.Listeners"/>.
/// </summary>
public static partial class Debug
{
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

    [Conditional("DEBUG")]
    public static void Write(string? message) => TraceOutput.Send(message, null, endsLine: false);

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string? message) =>
        TraceOutput.Send(message, null, endsLine: false, condition);

    [Conditional("DEBUG")]
    public static void Write(string? message, string? category) => TraceOutput.Send(message, category, endsLine: false);

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string? message, string? category) =>
        TraceOutput.Send(message, category, endsLine: false, condition);

    [Conditional("DEBUG")]
    public static void Write(object? value) => TraceOutput.Send(value, null, endsLine: false);

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object? value) =>
        TraceOutput.Send(value, null, endsLine: false, condition);

    [Conditional("DEBUG")]
    public static void Write(object? value, string? category) => TraceOutput.Send(value, category, endsLine: false);

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object? value, string? category) =>
        TraceOutput.Send(value, category, endsLine: false, condition);

    [Conditional("DEBUG")]
    public static void WriteIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message) =>
        TraceOutput.Send(message.Text, null, endsLine: false, condition);

    [Conditional("DEBUG")]
    public static void WriteIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message,
        string? category) => TraceOutput.Send(message.Text, category, endsLine: false, condition);

    [Conditional("DEBUG")]
    public static void WriteLine(string? message) => TraceOutput.Send(message, null, endsLine: true);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string? message) =>
        TraceOutput.Send(message, null, endsLine: true, condition);

    [Conditional("DEBUG")]
    public static void WriteLine(string? message, string? category) =>
        TraceOutput.Send(message, category, endsLine: true);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string? message, string? category) =>
        TraceOutput.Send(message, category, endsLine: true, condition);

    [Conditional("DEBUG")]
    public static void WriteLine(object? value) => TraceOutput.Send(value, null, endsLine: true);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object? value) =>
        TraceOutput.Send(value, null, endsLine: true, condition);

    [Conditional("DEBUG")]
    public static void WriteLine(object? value, string? category) => TraceOutput.Send(value, category, endsLine: true);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object? value, string? category) =>
        TraceOutput.Send(value, category, endsLine: true, condition);

    [Conditional("DEBUG")]
    public static void WriteLineIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message) =>
        TraceOutput.Send(message.Text, null, endsLine: true, condition);

    [Conditional("DEBUG")]
    public static void WriteLineIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message,
        string? category) => TraceOutput.Send(message.Text, category, endsLine: true, condition);

    [OverloadResolutionPriority(-1)]
    [Conditional("DEBUG")]
    public static void Assert([DoesNotReturnIf(false)] bool condition) => TraceOutput.Check(condition, "", "");

    [Conditional("DEBUG")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition,
        [CallerArgumentExpression(nameof(condition))] string? message = null) =>
        TraceOutput.Check(condition, message, "");

    [Conditional("DEBUG")]
    public static void Assert([DoesNotReturnIf(false)] bool condition, string? message, string? detailMessage) =>
        TraceOutput.Check(condition, message, detailMessage);

    [DoesNotReturn]
    [Conditional("DEBUG")]
    public static void Fail(string? message) => TraceOutput.Check(false, message, "");

    [DoesNotReturn]
    [Conditional("DEBUG")]
    public static void Fail(string? message, string? detailMessage) => TraceOutput.Check(false, message, detailMessage);

    [Conditional("DEBUG")]
    public static void Indent() => IndentLevel++;

    [Conditional("DEBUG")]
    public static void Unindent() => IndentLevel--;

    [Conditional("DEBUG")]
    public static void Flush() => TraceOutput.Each(listener => listener.Flush());

    [Conditional("DEBUG")]
    public static void Close() => TraceOutput.Each(listener => listener.Close());

    [Conditional("DEBUG")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler message) =>
        TraceOutput.Check(condition, message.Text, "");

    [Conditional("DEBUG")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler message,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler detailMessage) =>
        TraceOutput.Check(condition, message.Text, detailMessage.Text);

    [Conditional("DEBUG")]
    public static void Assert(
        [DoesNotReturnIf(false)] bool condition, string? message, string detailMessageFormat, params object?[] args) =>
        TraceOutput.Check(condition, message, string.Format(detailMessageFormat, args));

    [Conditional("DEBUG")]
    public static void Print(string? message) => TraceOutput.Send(message, null, endsLine: true);

    [Conditional("DEBUG")]
    public static void Print(string format, params object?[] args) =>
        TraceOutput.Send(string.Format(format, args), null, endsLine: true);

    [Conditional("DEBUG")]
    public static void WriteLine(string format, params object?[] args) =>
        TraceOutput.Send(string.Format(format, args), null, endsLine: true);
}
