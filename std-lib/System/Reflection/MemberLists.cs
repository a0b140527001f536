using System.Runtime;

namespace System.Reflection;

/// <summary>
/// The members of a type, its own first and then those that it inherits, each kind listed when first asked for.
/// </summary>
internal sealed class MemberLists
{
    internal const BindingFlags Everything =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private readonly RuntimeType _type;
    private MethodInfo[] _methods;
    private ConstructorInfo[] _constructors;
    private FieldInfo[] _fields;
    private PropertyInfo[] _properties;
    private EventInfo[] _events;

    internal MemberLists(RuntimeType type) => _type = type;

    internal MethodInfo[] Methods => _methods ??= ListMethods();

    internal ConstructorInfo[] Constructors => _constructors ??= ListConstructors();

    internal FieldInfo[] Fields => _fields ??= ListFields();

    internal PropertyInfo[] Properties => _properties ??= ListProperties();

    internal EventInfo[] Events => _events ??= ListEvents();

    internal Type[] NestedTypes => RuntimeType.FromIds(TypeSystem.NestedTypes(_type._id));

    internal static StringComparison Comparison(BindingFlags flags) =>
        (flags & BindingFlags.IgnoreCase) != 0 ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    /// <summary>The members that the flags select, and that have the name unless that is null.</summary>
    internal T[] Filter<T>(T[] members, string name, BindingFlags flags) where T : MemberInfo =>
        Array.FindAll(
            members,
            member => (name is null || member.Name.Equals(name, Comparison(flags))) && IsSelected(member, flags));

    private bool IsSelected(MemberInfo member, BindingFlags flags)
    {
        BindingFlags needed = member.Binding;
        if (member is not Type && member.DeclaringType != _type)
        {
            if ((flags & BindingFlags.DeclaredOnly) != 0)
                return false;
            if ((needed & BindingFlags.Static) != 0)
                needed |= BindingFlags.FlattenHierarchy;
        }
        return (flags & needed) == needed;
    }

    private List<RuntimeType> Ancestry()
    {
        var ancestry = new List<RuntimeType>();
        for (Type type = _type; type is not null; type = type.BaseType)
        {
            if (!type.IsGenericParameter && !type.HasElementType)
                ancestry.Add((RuntimeType)type);
        }
        return ancestry;
    }

    private MethodInfo[] ListMethods()
    {
        var methods = new List<MethodInfo>();
        var overridden = new HashSet<int>();
        foreach (RuntimeType owner in Ancestry())
        {
            foreach (int id in Members.Methods(owner._id))
            {
                if (MethodBase.FromId(id, _type) is not MethodInfo method)
                    continue;
                if (method.IsVirtual)
                    overridden.Add(Members.Overridden(id));
                if (owner == _type || (method.IsVirtual ? !overridden.Contains(id) : !method.IsPrivate))
                    methods.Add(method);
            }
        }
        return methods.ToArray();
    }

    private ConstructorInfo[] ListConstructors()
    {
        var constructors = new List<ConstructorInfo>();
        foreach (int id in Members.Methods(_type._id))
        {
            if (MethodBase.FromId(id) is ConstructorInfo constructor)
                constructors.Add(constructor);
        }
        return constructors.ToArray();
    }

    private FieldInfo[] ListFields()
    {
        var fields = new List<FieldInfo>();
        foreach (RuntimeType owner in Ancestry())
        {
            foreach (int id in Members.Fields(owner._id))
            {
                var field = new FieldInfo(id, _type);
                if (owner == _type || !field.IsPrivate)
                    fields.Add(field);
            }
        }
        return fields.ToArray();
    }

    private PropertyInfo[] ListProperties()
    {
        var properties = new List<PropertyInfo>();
        foreach (RuntimeType owner in Ancestry())
        {
            foreach (int token in Metadata.Properties(owner.Module.Id, owner.MetadataToken))
            {
                var property = new PropertyInfo(new Association(owner, _type, token));
                if (property.Accessor is not null
                    && (owner == _type || !properties.Exists(other => Hides(other, property))))
                    properties.Add(property);
            }
        }
        return properties.ToArray();
    }

    private EventInfo[] ListEvents()
    {
        var events = new List<EventInfo>();
        foreach (RuntimeType owner in Ancestry())
        {
            foreach (int token in Metadata.Events(owner.Module.Id, owner.MetadataToken))
            {
                var member = new EventInfo(new Association(owner, _type, token));
                if (member.AddMethod is not null && !events.Exists(other => other.Name == member.Name))
                    events.Add(member);
            }
        }
        return events.ToArray();
    }

    private static bool Hides(PropertyInfo derived, PropertyInfo inherited) =>
        derived.Name == inherited.Name && Overloads.HaveSameSignature(derived, inherited);
}
