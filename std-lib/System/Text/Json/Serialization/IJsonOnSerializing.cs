namespace System.Text.Json.Serialization;

/// <summary>An object that is told before it is written.</summary>
public interface IJsonOnSerializing
{
    void OnSerializing();
}
