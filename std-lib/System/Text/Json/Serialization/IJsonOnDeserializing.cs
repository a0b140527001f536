namespace System.Text.Json.Serialization;

/// <summary>An object that is told before its members are read.</summary>
public interface IJsonOnDeserializing
{
    void OnDeserializing();
}
