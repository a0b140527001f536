namespace System.Text;

/// <summary>A composite format that has been checked.</summary>
public sealed class CompositeFormat
{
    private CompositeFormat(string format)
    {
        Format = format;
        MinimumArgumentCount = CompositeFormatter.CountArguments(format);
    }

    public string Format { get; }

    public int MinimumArgumentCount { get; }

    public static CompositeFormat Parse(string format)
    {
        Require.NotNull(format, nameof(format));
        return new CompositeFormat(format);
    }
}
