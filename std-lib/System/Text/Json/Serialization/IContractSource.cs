namespace System.Text.Json.Serialization;

/// <summary>What the serializer needs of every kind of converter.</summary>
internal interface IContractSource
{
    JsonContract CreateContract(Type type, JsonSerializerOptions options);
}
