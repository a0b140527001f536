namespace System.Runtime.Serialization;

/// <summary>An object that says what a serializer should keep of it.</summary>
public interface ISerializable
{
    void GetObjectData(SerializationInfo info, StreamingContext context);
}
