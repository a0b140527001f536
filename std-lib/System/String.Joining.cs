namespace System;

/// <summary>Makes one string of several values.</summary>
public sealed partial class String
{
    public static string Concat(string? str0, string? str1)
    {
        if (str0 is null || str0.Length == 0)
            return str1 ?? "";
        if (str1 is null || str1.Length == 0)
            return str0;

        string result = Allocate(checked(str0.Length + str1.Length));
        result.Put(result.Put(0, str0), str1);
        return result;
    }

    public static string Concat(string? str0, string? str1, string? str2) => Concat(str0, str1, str2, (string)null);

    public static string Concat(string? str0, string? str1, string? str2, string? str3)
    {
        string result = Allocate(checked(LengthOf(str0) + LengthOf(str1) + LengthOf(str2) + LengthOf(str3)));
        result.Put(result.Put(result.Put(result.Put(0, str0), str1), str2), str3);
        return result;
    }

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1) =>
        Concat(str0, str1, default, default(ReadOnlySpan<char>));

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2) =>
        Concat(str0, str1, str2, default(ReadOnlySpan<char>));

    public static string Concat(
        ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3)
    {
        string result = Allocate(checked(str0.Length + str1.Length + str2.Length + str3.Length));
        result.Put(result.Put(result.Put(result.Put(0, str0), str1), str2), str3);
        return result;
    }

    public static string Concat(params string?[] values)
    {
        Require.NotNull(values, nameof(values));
        return JoinStrings(null, values);
    }

    public static string Concat(params ReadOnlySpan<string?> values) => JoinStrings(null, values);

    public static string Concat(IEnumerable<string?> values) => Join(null, values);

    public static string Concat<T>(IEnumerable<T> values) => Join(null, values);

    public static string Concat(object? arg0) => arg0?.ToString() ?? "";

    public static string Concat(object? arg0, object? arg1) => Concat(arg0?.ToString(), arg1?.ToString());

    public static string Concat(object? arg0, object? arg1, object? arg2) =>
        Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString());

    public static string Concat(params object?[] args)
    {
        Require.NotNull(args, nameof(args));
        return Join(null, args);
    }

    public static string Concat(params ReadOnlySpan<object?> args) => Join(null, args);

    public static string Join(string? separator, params string?[] value)
    {
        Require.NotNull(value, nameof(value));
        return JoinStrings(separator, value);
    }

    public static string Join(string? separator, params ReadOnlySpan<string?> value) => JoinStrings(separator, value);

    public static string Join(string? separator, string?[] value, int startIndex, int count)
    {
        Require.NotNull(value, nameof(value));
        Require.Range(startIndex, count, value.Length);
        return JoinStrings(separator, new ReadOnlySpan<string>(value, startIndex, count));
    }

    public static string Join(string? separator, params object?[] values)
    {
        Require.NotNull(values, nameof(values));
        return Join(separator, new ReadOnlySpan<object>(values));
    }

    public static string Join(string? separator, params ReadOnlySpan<object?> values)
    {
        var texts = new string[values.Length];
        for (int i = 0; i < texts.Length; i++)
            texts[i] = values[i]?.ToString();

        return JoinStrings(separator, texts);
    }

    public static string Join(string? separator, IEnumerable<string?> values) =>
        values != null && Linq.Enumerable.TryGetSpan(values, out ReadOnlySpan<string> texts)
            ? JoinStrings(separator, texts)
            : Join<string>(separator, values);

    public static string Join<T>(string? separator, IEnumerable<T> values)
    {
        Require.NotNull(values, nameof(values));
        var text = new TextBuilder(64);
        string before = null;
        foreach (T value in values)
        {
            text.Append(before);
            text.AppendPlain(value);
            before = separator;
        }

        return text.ToString();
    }

    public static string Join(char separator, params string?[] value) => Join(separator.ToString(), value);

    public static string Join(char separator, params ReadOnlySpan<string?> value) => Join(separator.ToString(), value);

    public static string Join(char separator, string?[] value, int startIndex, int count) =>
        Join(separator.ToString(), value, startIndex, count);

    public static string Join(char separator, params object?[] values) => Join(separator.ToString(), values);

    public static string Join(char separator, params ReadOnlySpan<object?> values) =>
        Join(separator.ToString(), values);

    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);

    public static string Format(string format, object? arg0) => Format((IFormatProvider)null, format, arg0);

    public static string Format(string format, object? arg0, object? arg1) =>
        Format((IFormatProvider)null, format, arg0, arg1);

    public static string Format(string format, object? arg0, object? arg1, object? arg2) =>
        Format((IFormatProvider)null, format, arg0, arg1, arg2);

    public static string Format(string format, params object?[] args) => Format((IFormatProvider)null, format, args);

    public static string Format(string format, params ReadOnlySpan<object?> args) =>
        Format((IFormatProvider)null, format, args);

    public static string Format(IFormatProvider? provider, string format, object? arg0) =>
        Format(provider, format, new ReadOnlySpan<object>(in arg0));

    public static string Format(IFormatProvider? provider, string format, object? arg0, object? arg1) =>
        Format(provider, format, [arg0, arg1]);

    public static string Format(IFormatProvider? provider, string format, object? arg0, object? arg1, object? arg2) =>
        Format(provider, format, [arg0, arg1, arg2]);

    public static string Format(IFormatProvider? provider, string format, params object?[] args)
    {
        Require.NotNull(format, nameof(format));
        Require.NotNull(args, nameof(args));
        return Format(provider, format, new ReadOnlySpan<object>(args));
    }

    public static string Format(IFormatProvider? provider, string format, params ReadOnlySpan<object?> args)
    {
        Require.NotNull(format, nameof(format));
        return CompositeFormatter.Format(format, args, provider);
    }

    public static string Format<TArg0>(IFormatProvider? provider, CompositeFormat format, TArg0 arg0) =>
        Format(provider, format?.Format, arg0);

    public static string Format<TArg0, TArg1>(
        IFormatProvider? provider, CompositeFormat format, TArg0 arg0, TArg1 arg1) =>
        Format(provider, format?.Format, arg0, arg1);

    public static string Format<TArg0, TArg1, TArg2>(
        IFormatProvider? provider, CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        Format(provider, format?.Format, arg0, arg1, arg2);

    public static string Format(IFormatProvider? provider, CompositeFormat format, params object?[] args) =>
        Format(provider, format?.Format, args);

    public static string Format(IFormatProvider? provider, CompositeFormat format, params ReadOnlySpan<object?> args) =>
        Format(provider, format?.Format, args);

    private static int LengthOf(string value) => value is null ? 0 : value.Length;

    private static string JoinStrings(string separator, ReadOnlySpan<string> values)
    {
        long length = (long)LengthOf(separator) * Math.Max(values.Length - 1, 0);
        foreach (string value in values)
            length += LengthOf(value);

        string result = length <= int.MaxValue ? Allocate((int)length) : throw new OutOfMemoryException();
        for (int i = 0, position = 0; i < values.Length; i++)
            position = result.Put(i > 0 ? result.Put(position, separator) : 0, values[i]);
        return result;
    }

    /// <summary>
    /// Writes a piece of a new string, and returns the position after it. The bounds are checked, since another thread
    /// may have changed the pieces since they were measured.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Put(int position, string piece) => piece is null ? position : Put(position, piece.Text);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Put(int position, ReadOnlySpan<char> piece)
    {
        Buffer.Move(ref Units.Slice(position, piece.Length)._reference, ref piece._reference, piece.Length);
        return position + piece.Length;
    }
}
