namespace System.Text.Json.Serialization;

/// <summary>Gives objects the ids by which JSON refers to them.</summary>
public abstract class ReferenceResolver
{
    public abstract void AddReference(string referenceId, object value);

    public abstract string GetReference(object value, out bool alreadyExists);

    public abstract object ResolveReference(string referenceId);
}
