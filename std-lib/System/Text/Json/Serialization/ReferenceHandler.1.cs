namespace System.Text.Json.Serialization;

/// <summary>Keeps references with a resolver of the program's own.</summary>
public sealed class ReferenceHandler<T> : ReferenceHandler where T : ReferenceResolver, new()
{
    public override ReferenceResolver CreateResolver() => new T();
}
