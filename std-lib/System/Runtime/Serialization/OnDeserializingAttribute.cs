namespace System.Runtime.Serialization;

/// <summary>Marks a method that a serializer calls before an object is read.</summary>
[AttributeUsage(AttributeTargets.Method,
    Inherited = false)]
public sealed class OnDeserializingAttribute : Attribute;
