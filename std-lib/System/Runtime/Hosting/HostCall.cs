using System.Reflection;
using System.Threading.Tasks;

namespace System.Runtime.Hosting;

/// <summary>Chooses the public member that the host's arguments suit best, and uses it.</summary>
internal static class HostCall
{
    internal const string Constructor = ".ctor";

    private static readonly Dictionary<(Type, string, bool), MemberInfo[]> s_members = new();

    /// <summary>A field or property is read by a call with no argument, and written by a call with one.</summary>
    internal static object Run(Type type, string name, object target, object[] arguments)
    {
        if (name == Constructor && type.IsValueType && arguments.Length == 0)
            return Activator.CreateInstance(type);
        MemberInfo[] members = MembersOf(type, name, isStatic: target is null);
        (MemberInfo member, arguments) = Choose(members, arguments);
        switch (member)
        {
            case FieldInfo field when arguments is [var value]:
                field.SetValue(target, value);
                return null;
            case FieldInfo field:
                return field.GetValue(target);
            case ConstructorInfo constructor:
                return constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
            default:
                var method = (MethodInfo)member;
                return Awaited(
                    method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null), method.ReturnType);
        }
    }

    /// <summary>The result of a task, once it has one.</summary>
    private static object Awaited(object result, Type declared)
    {
        Type definition = declared.IsGenericType ? declared.GetGenericTypeDefinition() : declared;
        if (definition == typeof(ValueTask) || definition == typeof(ValueTask<>))
            return Run(declared, nameof(ValueTask.AsTask), result, []);
        if (result is not Task task)
            return result;
        task.GetAwaiter().GetResult();
        return definition == typeof(Task<>) ? Run(declared, nameof(Task<int>.Result), task, []) : null;
    }

    private static (MemberInfo, object[]) Choose(MemberInfo[] members, object[] arguments)
    {
        (MemberInfo Member, object[] Arguments, int Cost) best = (null, null, int.MaxValue);
        bool isAmbiguous = false;
        foreach (MemberInfo member in members)
        {
            int cost = Fit(member, arguments, out object[] converted);
            if (cost == HostConversions.Impossible || cost > best.Cost)
                continue;
            // Members of more derived types come first, and hide the others.
            isAmbiguous = cost == best.Cost && (isAmbiguous || member.DeclaringType == best.Member.DeclaringType);
            if (cost < best.Cost)
                best = (member, converted, cost);
        }
        if (best.Member is not null && !isAmbiguous)
            return (best.Member, best.Arguments);
        string given = string.Join(", ", Array.ConvertAll(arguments, HostConversions.Describe));
        string how = isAmbiguous ? "more than one" : "no";
        string all = string.Join<MemberInfo>("; ", members);
        throw new HostMistake($"{how} member of '{members[0].ReflectedType}' suits ({given}); it has {all}");
    }

    private static int Fit(MemberInfo member, object[] arguments, out object[] converted)
    {
        ParameterInfo[] parameters = (member as MethodBase)?.Parameters;
        converted = new object[parameters?.Length ?? Math.Min(arguments.Length, 1)];
        if (arguments.Length > converted.Length || member is MethodBase { ContainsGenericParameters: true })
            return HostConversions.Impossible;
        int total = 0;
        for (int index = 0; index < converted.Length; index++)
        {
            converted[index] = index < arguments.Length ? arguments[index] : Type.Missing;
            int cost = index < arguments.Length
                ? HostConversions.Convert(
                    ref converted[index], parameters?[index].ParameterType ?? ((FieldInfo)member).FieldType)
                : parameters[index].HasDefaultValue ? 1 : HostConversions.Impossible;
            if (cost == HostConversions.Impossible)
                return cost;
            total += cost;
        }
        return total;
    }

    private static MemberInfo[] MembersOf(Type type, string name, bool isStatic)
    {
        lock (s_members)
        {
            if (!s_members.TryGetValue((type, name, isStatic), out MemberInfo[] members))
                s_members[(type, name, isStatic)] = members = FindMembers(type, name, isStatic);
            return members;
        }
    }

    private static MemberInfo[] FindMembers(Type type, string name, bool isStatic)
    {
        if (name == Constructor)
        {
            return !type.IsAbstract && type.GetConstructors() is { Length: > 0 } constructors
                ? constructors
                : throw new HostMistake($"'{type}' has no public constructor");
        }
        var flags = BindingFlags.Public | BindingFlags.FlattenHierarchy
            | (isStatic ? BindingFlags.Static : BindingFlags.Instance);
        var members = new List<MemberInfo>();
        foreach (MemberInfo member in type.GetMember(
            name, MemberTypes.Method | MemberTypes.Property | MemberTypes.Field, flags))
            members.AddRange(member is PropertyInfo property ? property.GetAccessors() : new[] { member });
        return members.Count > 0
            ? members.ToArray()
            : throw new HostMistake($"'{type}' has no public {(isStatic ? "static" : "instance")} member '{name}'");
    }
}
