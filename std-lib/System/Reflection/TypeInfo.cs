namespace System.Reflection;

/// <summary>A type, seen as its definition.</summary>
public abstract class TypeInfo : Type
{
    private const BindingFlags Declared = MemberLists.Everything | BindingFlags.DeclaredOnly;

    private protected TypeInfo()
    {
    }

    public virtual IEnumerable<Type> ImplementedInterfaces => GetInterfaces();

    public virtual Type[] GenericTypeParameters => IsGenericTypeDefinition ? GetGenericArguments() : EmptyTypes;

    public virtual IEnumerable<MemberInfo> DeclaredMembers => GetMembers(Declared);

    public virtual IEnumerable<ConstructorInfo> DeclaredConstructors => GetConstructors(Declared);

    public virtual IEnumerable<MethodInfo> DeclaredMethods => GetMethods(Declared);

    public virtual IEnumerable<FieldInfo> DeclaredFields => GetFields(Declared);

    public virtual IEnumerable<PropertyInfo> DeclaredProperties => GetProperties(Declared);

    public virtual IEnumerable<EventInfo> DeclaredEvents => GetEvents(Declared);

    public virtual IEnumerable<TypeInfo> DeclaredNestedTypes =>
        Array.ConvertAll(GetNestedTypes(Declared), type => (TypeInfo)type);

    public virtual MethodInfo? GetDeclaredMethod(string name) => GetMethod(name, Declared);

    public virtual FieldInfo? GetDeclaredField(string name) => GetField(name, Declared);

    public virtual PropertyInfo? GetDeclaredProperty(string name) => GetProperty(name, Declared);

    public virtual EventInfo? GetDeclaredEvent(string name) => GetEvent(name, Declared);

    public virtual Type AsType() => this;

    public virtual bool IsAssignableFrom([NotNullWhen(true)] TypeInfo? typeInfo) => IsAssignableFrom((Type)typeInfo);

    public virtual IEnumerable<MethodInfo> GetDeclaredMethods(string name) =>
        Linq.Enumerable.Where(DeclaredMethods, method => method.Name == name);
}
