namespace System.Reflection;

/// <summary>Finds members whatever their access, and the method behind a delegate.</summary>
public static class RuntimeReflectionExtensions
{
    public static IEnumerable<MethodInfo> GetRuntimeMethods(this Type type) =>
        type.GetTypeInfo().GetMethods(MemberLists.Everything);

    public static MethodInfo? GetRuntimeMethod(this Type type, string name, Type[] parameters) =>
        type.GetTypeInfo().GetMethod(name, parameters);

    public static IEnumerable<FieldInfo> GetRuntimeFields(this Type type) =>
        type.GetTypeInfo().GetFields(MemberLists.Everything);

    public static FieldInfo? GetRuntimeField(this Type type, string name) => type.GetTypeInfo().GetField(name);

    public static IEnumerable<PropertyInfo> GetRuntimeProperties(this Type type) =>
        type.GetTypeInfo().GetProperties(MemberLists.Everything);

    public static PropertyInfo? GetRuntimeProperty(this Type type, string name) => type.GetTypeInfo().GetProperty(name);

    public static IEnumerable<EventInfo> GetRuntimeEvents(this Type type) =>
        type.GetTypeInfo().GetEvents(MemberLists.Everything);

    public static EventInfo? GetRuntimeEvent(this Type type, string name) => type.GetTypeInfo().GetEvent(name);

    public static MethodInfo GetMethodInfo(this Delegate del) =>
        (del ?? throw new ArgumentNullException(nameof(del))).Method;

    public static MethodInfo? GetRuntimeBaseDefinition(this MethodInfo method) => method.GetBaseDefinition();

    public static InterfaceMapping GetRuntimeInterfaceMap(this TypeInfo typeInfo, Type interfaceType) =>
        typeInfo.GetInterfaceMap(interfaceType);
}
