namespace System;

/// <summary>An interpolated string whose format and arguments are still apart.</summary>
public abstract class FormattableString : IFormattable
{
    public abstract string Format { get; }

    public abstract int ArgumentCount { get; }

    public abstract object? GetArgument(int index);

    public abstract object?[] GetArguments();

    public abstract string ToString(IFormatProvider? formatProvider);

    public override string ToString() => ToString(null);

    string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);

    public static string Invariant(FormattableString formattable)
    {
        Require.NotNull(formattable, nameof(formattable));
        return formattable.ToString(CultureInfo.InvariantCulture);
    }

    public static string CurrentCulture(FormattableString formattable)
    {
        Require.NotNull(formattable, nameof(formattable));
        return formattable.ToString(null);
    }
}
