using System.IO;

namespace System;

/// <summary>The standard input, output and error streams.</summary>
public static partial class Console
{
    private const int Output = 1;
    private const int ErrorOutput = 2;

    // Null until the program asks for a writer or sets one, so that plain output makes no object.
    private static TextWriter s_out;
    private static TextWriter s_error;
    private static TextReader s_in;

    public static TextWriter Out => s_out ??= new ConsoleWriter(Output);

    public static TextWriter Error => s_error ??= new ConsoleWriter(ErrorOutput);

    public static TextReader In =>
        s_in ??= TextReader.Synchronized(
            new StreamReader(OpenStandardInput(), InputEncoding, detectEncodingFromByteOrderMarks: false));

    public static Encoding OutputEncoding
    {
        get => field ?? Encoding.Default;
        set
        {
            field = value ?? throw new ArgumentNullException(nameof(value));
            s_out = Recoded(s_out, Output);
            s_error = Recoded(s_error, ErrorOutput);
        }
    }

    public static Encoding InputEncoding
    {
        get => field ?? Encoding.Default;
        set => (field, s_in) = (value ?? throw new ArgumentNullException(nameof(value)), null);
    }

    public static void SetOut(TextWriter newOut)
    {
        Require.NotNull(newOut, nameof(newOut));
        s_out = TextWriter.Synchronized(newOut);
    }

    public static void SetError(TextWriter newError)
    {
        Require.NotNull(newError, nameof(newError));
        s_error = TextWriter.Synchronized(newError);
    }

    public static void SetIn(TextReader newIn)
    {
        Require.NotNull(newIn, nameof(newIn));
        s_in = newIn;
    }

    public static Stream OpenStandardInput() => new ConsoleStream(0);

    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();

    public static Stream OpenStandardOutput() => new ConsoleStream(Output);

    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();

    public static Stream OpenStandardError() => new ConsoleStream(ErrorOutput);

    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();

    public static int Read() => In.Read();

    public static string? ReadLine() => In.ReadLine();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Write(string? value)
    {
        if (s_out != null)
            s_out.Write(value);
        else if (value is not null)
            StandardStreams.WriteText(Output, ref value.FirstChar, value.Length, false);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void WriteLine(string? value)
    {
        value ??= "";
        if (s_out != null)
            s_out.WriteLine(value);
        else
            StandardStreams.WriteText(Output, ref value.FirstChar, value.Length, true);
    }

    public static void WriteLine() => WriteLine("");

    public static void Write(bool value) => Write(value.ToString());

    public static void Write(char value) => Write(value.ToString());

    public static void Write(int value) => Write(value.ToString());

    public static void Write(uint value) => Write(value.ToString());

    public static void Write(long value) => Write(value.ToString());

    public static void Write(ulong value) => Write(value.ToString());

    public static void Write(float value) => Write(value.ToString());

    public static void Write(double value) => Write(value.ToString());

    public static void Write(decimal value) => Write(value.ToString());

    public static void Write(ReadOnlySpan<char> value) => Write(value.ToString());

    public static void Write(object? value) =>
        Write(CompositeFormatter.FormatItem(value, null, CultureInfo.CurrentCulture));

    public static void Write(char[]? buffer) => Write(new string(buffer));

    public static void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));

    public static void Write(string format, object? arg0) => Write(string.Format(format, arg0));

    public static void Write(string format, object? arg0, object? arg1) => Write(string.Format(format, arg0, arg1));

    public static void Write(string format, object? arg0, object? arg1, object? arg2) =>
        Write(string.Format(format, arg0, arg1, arg2));

    public static void Write(string format, params object?[]? arg) =>
        Write(string.Format(format, arg ?? new object[2]));

    public static void Write(string format, params ReadOnlySpan<object?> arg) => Write(string.Format(format, arg));

    public static void WriteLine(bool value) => WriteLine(value.ToString());

    public static void WriteLine(char value) => WriteLine(value.ToString());

    public static void WriteLine(int value) => WriteLine(value.ToString());

    public static void WriteLine(uint value) => WriteLine(value.ToString());

    public static void WriteLine(long value) => WriteLine(value.ToString());

    public static void WriteLine(ulong value) => WriteLine(value.ToString());

    public static void WriteLine(float value) => WriteLine(value.ToString());

    public static void WriteLine(double value) => WriteLine(value.ToString());

    public static void WriteLine(decimal value) => WriteLine(value.ToString());

    public static void WriteLine(ReadOnlySpan<char> value) => WriteLine(value.ToString());

    public static void WriteLine(object? value) =>
        WriteLine(CompositeFormatter.FormatItem(value, null, CultureInfo.CurrentCulture));

    public static void WriteLine(char[]? buffer) => WriteLine(new string(buffer));

    public static void WriteLine(char[] buffer, int index, int count) => WriteLine(new string(buffer, index, count));

    public static void WriteLine(string format, object? arg0) => WriteLine(string.Format(format, arg0));

    public static void WriteLine(string format, object? arg0, object? arg1) =>
        WriteLine(string.Format(format, arg0, arg1));

    public static void WriteLine(string format, object? arg0, object? arg1, object? arg2) =>
        WriteLine(string.Format(format, arg0, arg1, arg2));

    public static void WriteLine(string format, params object?[]? arg) =>
        WriteLine(string.Format(format, arg ?? new object[2]));

    public static void WriteLine(string format, params ReadOnlySpan<object?> arg) =>
        WriteLine(string.Format(format, arg));

    /// <summary>The writer to use now that the encoding has changed. One that the program set stays.</summary>
    private static TextWriter Recoded(TextWriter current, int descriptor) =>
        current is not (null or ConsoleWriter)
            ? current
            : OutputEncoding is UTF8Encoding ? null : new ConsoleWriter(descriptor, OutputEncoding);
}
