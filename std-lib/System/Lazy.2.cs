using System.Threading;

namespace System;

/// <summary>A value made at first use, with facts that are known without making it.</summary>
public class Lazy<T, TMetadata> : Lazy<T>
{
    public Lazy(TMetadata metadata) => Metadata = metadata;

    public Lazy(Func<T> valueFactory, TMetadata metadata) : base(valueFactory) => Metadata = metadata;

    public Lazy(Func<T> valueFactory, TMetadata metadata, bool isThreadSafe) : base(valueFactory, isThreadSafe) =>
        Metadata = metadata;

    public Lazy(Func<T> valueFactory, TMetadata metadata, LazyThreadSafetyMode mode) : base(valueFactory, mode) =>
        Metadata = metadata;

    public TMetadata Metadata { get; }
}
