namespace System;

/// <summary>Compares and hashes strings by one set of rules.</summary>
public abstract class StringComparer : IComparer<string?>, IEqualityComparer<string?>, IComparer, IEqualityComparer
{
    public static StringComparer Ordinal => field ??= new ByUnits();

    public static StringComparer OrdinalIgnoreCase => field ??= new ByUpperCaseUnits();

    public static StringComparer InvariantCulture =>
        field ??= new ByCulture(CompareInfo.Invariant, CompareOptions.None);

    public static StringComparer InvariantCultureIgnoreCase =>
        field ??= new ByCulture(CompareInfo.Invariant, CompareOptions.IgnoreCase);

    public static StringComparer CurrentCulture => Create(CultureInfo.CurrentCulture, false);

    public static StringComparer CurrentCultureIgnoreCase => Create(CultureInfo.CurrentCulture, true);

    public static StringComparer Create(CultureInfo culture, bool ignoreCase) =>
        Create(culture, CompareInfo.CaseOption(ignoreCase));

    public static StringComparer Create(CultureInfo culture, CompareOptions options)
    {
        Require.NotNull(culture, nameof(culture));
        return For(culture.CompareInfo, options);
    }

    public static StringComparer FromComparison(StringComparison comparisonType) => comparisonType switch
    {
        StringComparison.Ordinal => Ordinal,
        StringComparison.OrdinalIgnoreCase => OrdinalIgnoreCase,
        StringComparison.InvariantCulture => InvariantCulture,
        StringComparison.InvariantCultureIgnoreCase => InvariantCultureIgnoreCase,
        _ => new ByCulture(CompareInfo.For(comparisonType, out CompareOptions options), options),
    };

    public static bool IsWellKnownOrdinalComparer(IEqualityComparer<string?>? comparer, out bool ignoreCase)
    {
        ignoreCase = comparer is ByUpperCaseUnits;
        return ignoreCase || comparer is ByUnits || comparer == EqualityComparer<string>.Default;
    }

    public static bool IsWellKnownCultureAwareComparer(
        IEqualityComparer<string?>? comparer,
        [NotNullWhen(true)] out CompareInfo? compareInfo,
        out CompareOptions compareOptions)
    {
        (compareInfo, compareOptions) = comparer is ByCulture known ? (known.Rules, known.Options) : default;
        return compareInfo != null;
    }

    public abstract int Compare(string? x, string? y);

    public abstract bool Equals(string? x, string? y);

    public abstract int GetHashCode(string obj);

    public int Compare(object? x, object? y) =>
        x is string left && y is string right ? Compare(left, right) : DefaultComparison.CompareObjects(x, y);

    public new bool Equals(object? x, object? y) =>
        x is string left && y is string right ? Equals(left, right) : object.Equals(x, y);

    public int GetHashCode(object obj)
    {
        Require.NotNull(obj, nameof(obj));
        return obj is string text ? GetHashCode(text) : obj.GetHashCode();
    }

    internal static StringComparer For(CompareInfo rules, CompareOptions options) => options switch
    {
        CompareOptions.Ordinal => Ordinal,
        CompareOptions.OrdinalIgnoreCase => OrdinalIgnoreCase,
        _ => new ByCulture(rules, options),
    };

    /// <summary>A comparer that a dictionary can also ask about spans.</summary>
    private abstract class OverSpans : StringComparer, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
    {
        public override int Compare(string? x, string? y) =>
            x is null || y is null ? string.CompareNulls(x, y) : Order(x, y);

        public override bool Equals(string? x, string? y) =>
            (object)x == y || (x is not null && Equals(alternate: x.Text, y));

        public override int GetHashCode(string obj) => GetHashCode(alternate: Require.Text(obj, nameof(obj)));

        public virtual bool Equals(ReadOnlySpan<char> alternate, string other) =>
            other is not null && alternate.Length == other.Length && Order(alternate, other) == 0;

        public abstract int GetHashCode(ReadOnlySpan<char> alternate);

        public string Create(ReadOnlySpan<char> alternate) => alternate.ToString();

        protected abstract int Order(ReadOnlySpan<char> x, ReadOnlySpan<char> y);
    }

    private sealed class ByUnits : OverSpans
    {
        public override bool Equals(string? x, string? y) => x == y;

        public override int GetHashCode(ReadOnlySpan<char> alternate) => Globalization.Ordinal.Hash(alternate);

        public override int Compare(string? x, string? y) => string.CompareOrdinal(x, y);

        protected override int Order(ReadOnlySpan<char> x, ReadOnlySpan<char> y) => Globalization.Ordinal.Compare(x, y);
    }

    private sealed class ByUpperCaseUnits : OverSpans
    {
        public override int GetHashCode(ReadOnlySpan<char> alternate) =>
            Globalization.Ordinal.HashIgnoringCase(alternate);

        protected override int Order(ReadOnlySpan<char> x, ReadOnlySpan<char> y) =>
            Globalization.Ordinal.CompareIgnoringCase(x, y);
    }

    private sealed class ByCulture(CompareInfo rules, CompareOptions options) : OverSpans
    {
        private readonly Collator _collator = rules.CollatorFor(options);

        public CompareInfo Rules { get; } = rules;

        public CompareOptions Options { get; } = options;

        public override bool Equals(ReadOnlySpan<char> alternate, string other) =>
            other is not null && Order(alternate, other) == 0;

        public override int GetHashCode(ReadOnlySpan<char> alternate) => Rules.GetHashCode(alternate, Options);

        public override bool Equals(object? obj) =>
            obj is ByCulture other && Rules.Equals(other.Rules) && Options == other.Options;

        public override int GetHashCode() => Rules.GetHashCode() ^ (int)Options;

        protected override int Order(ReadOnlySpan<char> x, ReadOnlySpan<char> y) => _collator.Compare(x, y);
    }
}
