namespace System.Runtime.Serialization;

/// <summary>An object that is told when a whole graph has been read.</summary>
public interface IDeserializationCallback
{
    void OnDeserialization(object? sender);
}
