namespace System.Text.Json.Serialization;

/// <summary>The base of the attributes that the serializer reads.</summary>
public abstract class JsonAttribute : Attribute
{
}
