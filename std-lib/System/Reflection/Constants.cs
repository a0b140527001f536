using System.Runtime;

namespace System.Reflection;

/// <summary>The values of constant fields and the defaults of parameters.</summary>
internal static class Constants
{
    /// <summary>Reads a constant as it is stored, so that an enum's is of its underlying type.</summary>
    internal static bool TryRead(AttributeTarget owner, out object value)
    {
        var element = (ElementType)Metadata.ConstantType(owner.Module, owner.Token);
        byte[] bytes = Metadata.ConstantBytes(owner.Module, owner.Token);
        value = element switch
        {
            // Metadata has no decimal or date constants, so compilers use attributes.
            ElementType.None =>
                Find<DecimalConstantAttribute>(owner)?.Value ?? Find<CustomConstantAttribute>(owner)?.Value,
            ElementType.Class => null,
            ElementType.String => new string(MemoryMarshal.Cast<byte, char>(bytes.AsSpan())),
            _ => new BlobReader(bytes).ReadPrimitive(BlobReader.PrimitiveType(element)),
        };
        return value is not null || element != ElementType.None;
    }

    internal static object As(object stored, Type type) =>
        type.IsEnum && stored is ValueType ? Enum.ToObject(type, stored) : stored;

    private static T Find<T>(AttributeTarget owner) where T : Attribute =>
        owner.Create(typeof(T), inherit: false) is [T first, ..] ? first : null;
}
