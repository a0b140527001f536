namespace System.Text.Json.Serialization;

/// <summary>What to do about an object that is reached more than once.</summary>
public abstract class ReferenceHandler
{
    public static ReferenceHandler Preserve { get; } = new ReferenceHandler<Numbering>();

    public static ReferenceHandler IgnoreCycles { get; } = new ReferenceHandler<Numbering>();

    public abstract ReferenceResolver CreateResolver();

    /// <summary>
    /// Numbers objects as they come. When cycles are ignored, it holds only those that are being written.
    /// </summary>
    internal sealed class Numbering : ReferenceResolver
    {
        public readonly Dictionary<object, string> Ids = new(ReferenceEqualityComparer.Instance);
        private readonly Dictionary<string, object> _objects = new();

        public override void AddReference(string referenceId, object value)
        {
            if (!_objects.TryAdd(referenceId, value))
                throw JsonException.Unplaced($"The id '{referenceId}' is repeated.");
        }

        public override string GetReference(object value, out bool alreadyExists) =>
            Ids.FindOrAdd(value, out alreadyExists) ??= Ids.Count.ToString();

        public override object ResolveReference(string referenceId) =>
            _objects.GetValueOrDefault(referenceId)
            ?? throw JsonException.Unplaced($"No object has the id '{referenceId}'.");
    }
}
