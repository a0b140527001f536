namespace System.Runtime.CompilerServices;

/// <summary>Makes the objects that interpolated strings convert to.</summary>
public static class FormattableStringFactory
{
    public static FormattableString Create(string format, params object?[] arguments)
    {
        Require.NotNull(format, nameof(format));
        Require.NotNull(arguments, nameof(arguments));
        return new ConcreteFormattableString(format, arguments);
    }

    private sealed class ConcreteFormattableString : FormattableString
    {
        private readonly object[] _arguments;

        public ConcreteFormattableString(string format, object[] arguments)
        {
            Format = format;
            _arguments = arguments;
        }

        public override string Format { get; }

        public override int ArgumentCount => _arguments.Length;

        public override object? GetArgument(int index) => _arguments[index];

        public override object?[] GetArguments() => _arguments;

        public override string ToString(IFormatProvider? formatProvider) =>
            string.Format(formatProvider, Format, _arguments);
    }
}
