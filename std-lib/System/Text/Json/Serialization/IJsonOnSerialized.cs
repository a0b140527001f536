namespace System.Text.Json.Serialization;

/// <summary>An object that is told after it is written.</summary>
public interface IJsonOnSerialized
{
    void OnSerialized();
}
