namespace System.Reflection;

/// <summary>Chooses among methods, constructors or indexers by the types or the values of arguments.</summary>
internal static class Overloads
{
    /// <summary>
    /// The most specific candidate that takes arguments of these types, or null. Null types suit anything.
    /// </summary>
    internal static T Select<T>(T[] candidates, Type[] types, BindingFlags flags) where T : MemberInfo
    {
        var fitting = new List<Candidate>();
        foreach (T member in candidates)
        {
            Type[] parameters = ParameterInfo.TypesOf(ParametersOf(member));
            if (Matches(parameters, types, (flags & BindingFlags.ExactBinding) != 0))
                fitting.Add(new Candidate(member, parameters, isExpanded: false));
        }
        return (T)Best(fitting, types)?.Member;
    }

    /// <summary>Calls the best candidate, gathering <c>params</c> arguments. Returns false if none fits.</summary>
    internal static bool TryInvoke(
        MethodBase[] candidates, object target, object[] arguments, BindingFlags flags, out object result)
    {
        arguments ??= Array.Empty<object>();
        Type[] types = Array.ConvertAll(arguments, argument => argument is null or Missing ? null : argument.GetType());
        var fitting = new List<Candidate>();
        foreach (MethodBase method in candidates)
        {
            if (!method.IsGenericMethodDefinition && Fit(method, types, flags) is Candidate candidate)
                fitting.Add(candidate);
        }
        Candidate best = Best(fitting, types);
        result = best is null ? null : Invoke(best, target, arguments, flags);
        return best is not null;
    }

    /// <summary>The only candidate, or the one that hides all the others; null if there are none.</summary>
    internal static T Single<T>(T[] candidates) where T : MemberInfo
    {
        // Members of more derived types come first.
        for (int i = 1; i < candidates.Length; i++)
        {
            if (candidates[i].DeclaringType == candidates[0].DeclaringType
                || !HaveSameSignature(candidates[0], candidates[i]))
                throw Ambiguous(candidates[0]);
        }
        return candidates.Length == 0 ? null : candidates[0];
    }

    internal static bool HaveSameSignature(MemberInfo left, MemberInfo right)
    {
        if (left is PropertyInfo property && property.PropertyType != ((PropertyInfo)right).PropertyType)
            return false;
        return Matches(
            ParameterInfo.TypesOf(ParametersOf(left)), ParameterInfo.TypesOf(ParametersOf(right)), exactly: true);
    }

    private static object Invoke(Candidate candidate, object target, object[] arguments, BindingFlags flags)
    {
        var method = (MethodBase)candidate.Member;
        int count = method.Parameters.Length;
        int direct = candidate.IsExpanded ? count - 1 : arguments.Length;
        var passed = new object[count];
        for (int i = 0; i < count; i++)
            passed[i] = i < direct ? arguments[i] : Missing.Value;
        if (candidate.IsExpanded)
        {
            RuntimeType element = method.Parameters[direct].VariableType.Element;
            Array rest = Array.CreateInstance(element, arguments.Length - direct);
            for (int i = 0; i < rest.Length; i++)
                ArrayLayout.SetElement(rest, i, Coercion.Convert(arguments[direct + i], element));
            passed[direct] = rest;
        }
        object result = method is ConstructorInfo constructor
            ? constructor.Invoke(flags, null, passed, null)
            : method.Invoke(target, flags, null, passed, null);
        Array.Copy(passed, arguments, direct);
        return result;
    }

    private static Candidate Fit(MethodBase method, Type[] types, BindingFlags flags)
    {
        ParameterInfo[] parameters = method.Parameters;
        int last = parameters.Length - 1;
        var formal = new Type[types.Length];
        for (int i = 0; i < Math.Min(types.Length, parameters.Length); i++)
            formal[i] = parameters[i].VariableType;
        bool mayOmit = (flags & BindingFlags.OptionalParamBinding) != 0 && types.Length <= last
            && parameters[types.Length].IsOptional;
        if ((types.Length == parameters.Length || mayOmit) && Matches(formal, types, exactly: false))
            return new Candidate(method, formal, isExpanded: false);
        if (last < 0 || types.Length < last || !parameters[last].IsDefined(typeof(ParamArrayAttribute), false))
            return null;
        for (int i = last; i < types.Length; i++)
            formal[i] = parameters[last].ParameterType.GetElementType();
        return Matches(formal, types, exactly: false) ? new Candidate(method, formal, isExpanded: true) : null;
    }

    private static bool Matches(Type[] parameters, Type[] arguments, bool exactly)
    {
        bool matches = parameters.Length == arguments.Length;
        for (int i = 0; matches && i < parameters.Length; i++)
            matches = exactly ? parameters[i] == arguments[i] : Coercion.Accepts(parameters[i], arguments[i]);
        return matches;
    }

    private static Candidate Best(List<Candidate> fitting, Type[] types)
    {
        Candidate best = fitting.Find(
            candidate => fitting.TrueForAll(other => other == candidate || IsBetter(candidate, other, types)));
        return best is null && fitting.Count > 0 ? throw Ambiguous(fitting[0].Member) : best;
    }

    private static bool IsBetter(Candidate left, Candidate right, Type[] types)
    {
        bool differs = false;
        for (int i = 0; i < types.Length; i++)
        {
            Type mine = left.Parameters[i];
            Type theirs = right.Parameters[i];
            if (mine != theirs && mine != types[i] && (theirs == types[i] || !Coercion.Accepts(theirs, mine)))
                return false;
            differs |= mine != theirs;
        }
        if (differs || left.IsExpanded != right.IsExpanded)
            return differs || right.IsExpanded;
        return left.Member.DeclaringType.IsSubclassOf(right.Member.DeclaringType);
    }

    private static ParameterInfo[] ParametersOf(MemberInfo member) => member switch
    {
        MethodBase method => method.Parameters,
        PropertyInfo property => property.GetIndexParameters(),
        _ => Array.Empty<ParameterInfo>(),
    };

    private static AmbiguousMatchException Ambiguous(MemberInfo member) =>
        new AmbiguousMatchException(
            "More than one member of '" + member.ReflectedType + "' named '" + member.Name + "' matches.");

    private sealed class Candidate(MemberInfo member, Type[] parameters, bool isExpanded)
    {
        internal MemberInfo Member => member;

        /// <summary>The type that each argument is passed as.</summary>
        internal Type[] Parameters => parameters;

        internal bool IsExpanded => isExpanded;
    }
}
