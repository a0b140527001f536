namespace System.Runtime.Serialization;

/// <summary>Marks a method that a serializer calls after an object is read.</summary>
[AttributeUsage(AttributeTargets.Method,
    Inherited = false)]
public sealed class OnDeserializedAttribute : Attribute;
