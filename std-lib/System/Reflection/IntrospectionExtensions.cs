namespace System.Reflection;

/// <summary>Converts a <see cref="Type"/> to a <see cref="TypeInfo"/>.</summary>
public static class IntrospectionExtensions
{
    public static TypeInfo GetTypeInfo(this Type type) =>
        (TypeInfo)type ?? throw new ArgumentNullException(nameof(type));
}
