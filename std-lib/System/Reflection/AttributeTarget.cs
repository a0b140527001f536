using System.Runtime;

namespace System.Reflection;

/// <summary>A row that attributes are applied to, and the member or parameter through which it inherits more.</summary>
internal readonly struct AttributeTarget
{
    internal readonly int Module;
    internal readonly int Token;
    private readonly object _heir;

    internal AttributeTarget(int module, int token, object heir)
    {
        Module = module;
        Token = token;
        _heir = heir;
    }

    private AttributeTarget? Parent => _heir switch
    {
        MemberInfo member => member.Overridden?.Target,
        ParameterInfo parameter => parameter.Overridden?.Target,
        _ => null,
    };

    internal IList<CustomAttributeData> Data() => Own(typeof(object)).AsReadOnly();

    internal bool Has(Type attributeType, bool inherit) => Find(attributeType, inherit).Count > 0;

    /// <summary>New instances of the attributes of a type, in an array of that type.</summary>
    internal object[] Create(Type attributeType, bool inherit)
    {
        List<CustomAttributeData> found = Find(attributeType, inherit);
        Type element = attributeType.IsValueType || attributeType.ContainsGenericParameters
            ? typeof(Attribute)
            : attributeType;
        var attributes = (object[])Array.CreateInstance(element, found.Count);
        for (int i = 0; i < attributes.Length; i++)
            attributes[i] = found[i].Create();
        return attributes;
    }

    private static AttributeUsageAttribute UsageOf(Type attributeType) =>
        attributeType.GetCustomAttribute<AttributeUsageAttribute>(inherit: false) ?? new(AttributeTargets.All);

    private List<CustomAttributeData> Find(Type attributeType, bool inherit)
    {
        Require.NotNull(attributeType, nameof(attributeType));
        List<CustomAttributeData> found = Own(attributeType);
        for (AttributeTarget? next = inherit ? Parent : null; next is AttributeTarget target; next = target.Parent)
        {
            foreach (CustomAttributeData data in target.Own(attributeType))
            {
                AttributeUsageAttribute usage = UsageOf(data.AttributeType);
                if (usage.Inherited
                    && (usage.AllowMultiple || !found.Exists(nearer => nearer.AttributeType == data.AttributeType)))
                    found.Add(data);
            }
        }
        return found;
    }

    private List<CustomAttributeData> Own(Type attributeType)
    {
        bool wantsAll = attributeType.IsAssignableFrom(typeof(Attribute));
        var found = new List<CustomAttributeData>();
        foreach (Attribute implied in PseudoAttributes.Of(_heir))
        {
            if (attributeType.IsInstanceOfType(implied))
                found.Add(new CustomAttributeData(implied));
        }
        foreach (int row in Metadata.Attributes(Module, Token))
        {
            CustomAttributeData data;
            try
            {
                data = new CustomAttributeData(Module, row);
            }
            catch (TypeLoadException) when (!wantsAll)
            {
                // An attribute that this library lacks is not the one that is asked for.
                continue;
            }
            Type type = data.AttributeType;
            if (attributeType.IsAssignableFrom(type)
                || (type.IsGenericType && type.GetGenericTypeDefinition() == attributeType))
                found.Add(data);
        }
        return found;
    }
}
