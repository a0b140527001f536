namespace System.Runtime.Serialization;

/// <summary>Marks a method that a serializer calls after an object is written.</summary>
[AttributeUsage(AttributeTargets.Method,
    Inherited = false)]
public sealed class OnSerializedAttribute : Attribute;
