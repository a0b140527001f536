using System.Collections.Concurrent;
using System.Linq;
using System.Reflection;

namespace System.ComponentModel;

/// <summary>Describes types and objects: their converters, attributes and properties.</summary>
public sealed class TypeDescriptor
{
    private static readonly ConcurrentDictionary<Type, Addition> s_additions = new();

    private TypeDescriptor()
    {
    }

    public static TypeConverter GetConverter(object component) => GetConverter(component.GetType());

    public static TypeConverter GetConverter(Type type)
    {
        Require.NotNull(type, nameof(type));
        if (Create(GetAttributes(type).OfType<TypeConverterAttribute>().FirstOrDefault(), type) is { } named)
            return named;
        if (type.IsEnum)
            return new EnumConverter(type);
        return Nullable.GetUnderlyingType(type) != null
            ? new NullableConverter(type)
            : ParsingConverter.For(type) ?? new TypeConverter();
    }

    public static TypeDescriptionProvider AddAttributes(Type type, params Attribute[] attributes) =>
        s_additions.AddOrUpdate(type, new Addition(attributes), (_, old) => new([.. attributes, .. old.Attributes]));

    public static AttributeCollection GetAttributes(Type componentType) =>
        new([
            .. s_additions.GetValueOrDefault(componentType)?.Attributes ?? [],
            .. Attribute.GetCustomAttributes(componentType),
        ]);

    public static PropertyDescriptorCollection GetProperties(object component) =>
        (component as ICustomTypeDescriptor)?.GetProperties() ?? GetProperties(component?.GetType() ?? typeof(object));

    public static PropertyDescriptorCollection GetProperties(Type componentType) =>
        new([
            .. componentType.GetProperties(BindingFlags.Public | BindingFlags.Instance)
                .Where(property => property.GetGetMethod() != null && property.GetIndexParameters().Length == 0)
                .DistinctBy(property => property.Name)
                .Select(property => new ReflectedProperty(property)),
        ]);

    /// <summary>The converter that an attribute names, if any. It is told its type if it asks.</summary>
    internal static TypeConverter Create(TypeConverterAttribute attribute, Type converted) =>
        attribute?.Type is { } type
            ? (TypeConverter)(type.GetConstructor([typeof(Type)])?.Invoke([converted])
                ?? Activator.CreateInstance(type))
            : null;

    private sealed class Addition(Attribute[] attributes) : TypeDescriptionProvider
    {
        public Attribute[] Attributes => attributes;
    }

    private sealed class ReflectedProperty(PropertyInfo property)
        : PropertyDescriptor(property.Name, Attribute.GetCustomAttributes(property))
    {
        public override Type ComponentType => property.DeclaringType;

        public override Type PropertyType => property.PropertyType;

        public override bool IsReadOnly =>
            property.GetSetMethod() == null || Find<ReadOnlyAttribute>() is { IsReadOnly: true };

        public override object GetValue(object component) => component == null ? null : property.GetValue(component);

        public override void SetValue(object component, object value)
        {
            if (component != null && !IsReadOnly)
                property.SetValue(component, value);
        }

        public override bool CanResetValue(object component) =>
            !IsReadOnly && Find<DefaultValueAttribute>() != null && ShouldSerializeValue(component);

        public override void ResetValue(object component)
        {
            if (Find<DefaultValueAttribute>() is { } original)
                SetValue(component, original.Value);
        }

        public override bool ShouldSerializeValue(object component) =>
            !IsReadOnly
            && (Find<DefaultValueAttribute>() is not { } original || !Equals(original.Value, GetValue(component)));
    }
}
