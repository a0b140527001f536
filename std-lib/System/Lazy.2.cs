namespace System;

/// <summary>A value made at first use, with facts that are known without making it.</summary>
public class Lazy<T, TMetadata> : Lazy<T>
{
    public Lazy(TMetadata metadata) => Metadata = metadata;

    public Lazy(Func<T> valueFactory, TMetadata metadata) : base(valueFactory) => Metadata = metadata;

    public TMetadata Metadata { get; }
}
