namespace System.Text.Json.Serialization;

/// <summary>An object that is told after its members are read.</summary>
public interface IJsonOnDeserialized
{
    void OnDeserialized();
}
