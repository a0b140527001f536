namespace System.Linq.Expressions;

/// <summary>
/// The code of a lambda. Its first argument is an environment: the lambda's constants, then a
/// <see cref="StrongBox{T}"/> for each variable that it captures.
/// </summary>
internal sealed class CompiledLambda
{
    private readonly RuntimeType _delegateType;
    private readonly IntPtr _entry;
    private readonly object[] _constants;

    internal CompiledLambda(Type delegateType, IntPtr entry, object[] constants)
    {
        _delegateType = (RuntimeType)delegateType;
        _entry = entry;
        _constants = constants;
    }

    /// <summary>The tree of a nested lambda, with its captured variables turned into reads of their boxes.</summary>
    internal static Expression Quote(Expression lambda, ParameterExpression[] captured, object[] environment) =>
       
        FreeVariables.Replace(lambda, variable =>
            Expression.Field(Expression.Constant(environment[Array.IndexOf(captured, variable) + 1]), "Value"));

    internal static bool HasExactType(object value, Type type) => value?.GetType() == type;

    /// <summary>Fills the first place in the environment, which may be null if nothing is captured.</summary>
    internal Delegate Bind(object[] environment)
    {
        environment ??= new object[1];
        environment[0] = _constants;
        var bound = (Delegate)_delegateType.Allocate();
        bound._target = environment;
        bound._entry = bound._method = _entry;
        return bound;
    }
}
