using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

// New objects and arrays, and their initializers.
public abstract partial class Expression
{
    public static NewExpression New(ConstructorInfo constructor) => New(constructor, Array.Empty<Expression>());

    public static NewExpression New(ConstructorInfo constructor, params Expression[]? arguments) =>
        New(constructor, (IEnumerable<Expression>)arguments);

    public static NewExpression New(
        ConstructorInfo constructor, IEnumerable<Expression>? arguments, params MemberInfo[]? members) =>
        New(constructor, arguments, (IEnumerable<MemberInfo>)members);

    public static NewArrayExpression NewArrayInit(Type type, params Expression[] initializers) =>
        NewArrayInit(type, (IEnumerable<Expression>)initializers);

    public static NewArrayExpression NewArrayBounds(Type type, params Expression[] bounds) =>
        NewArrayBounds(type, (IEnumerable<Expression>)bounds);

    public static MemberInitExpression MemberInit(NewExpression newExpression, params MemberBinding[] bindings) =>
        MemberInit(newExpression, (IEnumerable<MemberBinding>)bindings);

    public static ElementInit ElementInit(MethodInfo addMethod, params Expression[] arguments) =>
        ElementInit(addMethod, (IEnumerable<Expression>)arguments);

    public static ListInitExpression ListInit(NewExpression newExpression, params Expression[] initializers) =>
        ListInit(newExpression, (IEnumerable<Expression>)initializers);

    public static ListInitExpression ListInit(
        NewExpression newExpression, MethodInfo? addMethod, params Expression[] initializers) =>
        ListInit(newExpression, addMethod, (IEnumerable<Expression>)initializers);

    public static ListInitExpression ListInit(NewExpression newExpression, params ElementInit[] initializers) =>
        ListInit(newExpression, (IEnumerable<ElementInit>)initializers);

    public static MemberMemberBinding MemberBind(MemberInfo member, params MemberBinding[] bindings) =>
        MemberBind(member, (IEnumerable<MemberBinding>)bindings);

    public static MemberMemberBinding MemberBind(MethodInfo propertyAccessor, params MemberBinding[] bindings) =>
        MemberBind(propertyAccessor, (IEnumerable<MemberBinding>)bindings);

    public static MemberMemberBinding MemberBind(MethodInfo propertyAccessor, IEnumerable<MemberBinding> bindings) =>
        MemberBind(PropertyOf(propertyAccessor), bindings);

    public static MemberMemberBinding MemberBind(MemberInfo member, IEnumerable<MemberBinding> bindings) =>
        new MemberMemberBinding(member, BindingsOf(Check.Readable(Access(member), nameof(member)).Type, bindings));

    public static MemberListBinding ListBind(MemberInfo member, params ElementInit[] initializers) =>
        ListBind(member, (IEnumerable<ElementInit>)initializers);

    public static MemberListBinding ListBind(MethodInfo propertyAccessor, params ElementInit[] initializers) =>
        ListBind(propertyAccessor, (IEnumerable<ElementInit>)initializers);

    public static MemberListBinding ListBind(MethodInfo propertyAccessor, IEnumerable<ElementInit> initializers) =>
        ListBind(PropertyOf(propertyAccessor), initializers);

    public static MemberListBinding ListBind(MemberInfo member, IEnumerable<ElementInit> initializers) =>
        new MemberListBinding(
            member, InitializersOf(Check.Readable(Access(member), nameof(member)).Type, initializers));

    public static MemberAssignment Bind(MethodInfo propertyAccessor, Expression expression) =>
        Bind(PropertyOf(propertyAccessor), expression);

    public static MemberAssignment Bind(MemberInfo member, Expression expression)
    {
        Expression target = member is FieldInfo ? Access(member) : Check.Writable(Access(member), nameof(member));
        return new MemberAssignment(member, Check.As(expression, target.Type, nameof(expression)));
    }

    public static MemberInitExpression MemberInit(NewExpression newExpression, IEnumerable<MemberBinding> bindings) =>
        new MemberInitExpression(
            newExpression, BindingsOf(Check.NotNull(newExpression, nameof(newExpression)).Type, bindings));

    public static ElementInit ElementInit(MethodInfo addMethod, IEnumerable<Expression> arguments) =>
        new ElementInit(
            addMethod,
            Call(Default(Check.NotNull(addMethod, nameof(addMethod)).DeclaringType), addMethod, arguments).Arguments);

    public static ListInitExpression ListInit(NewExpression newExpression, IEnumerable<Expression> initializers) =>
        ListInit(newExpression, null, initializers);

    public static ListInitExpression ListInit(
        NewExpression newExpression, MethodInfo? addMethod, IEnumerable<Expression> initializers) =>
        ListInit(
            newExpression,
            Check.List(initializers, nameof(initializers))
                .Select(item => ElementInit(addMethod ?? Call(newExpression, "Add", null, item).Method, item)));

    public static ListInitExpression ListInit(NewExpression newExpression, IEnumerable<ElementInit> initializers) =>
        new ListInitExpression(
            newExpression, InitializersOf(Check.NotNull(newExpression, nameof(newExpression)).Type, initializers));

    public static NewArrayExpression NewArrayInit(Type type, IEnumerable<Expression> initializers) =>
        new NewArrayExpression(
            ExpressionType.NewArrayInit,
            Check.VariableType(type, nameof(type)).MakeArrayType(),
            Check.List(initializers?.Select(item => Check.As(item, type, nameof(initializers))), nameof(initializers)));

    public static NewArrayExpression NewArrayBounds(Type type, IEnumerable<Expression> bounds)
    {
        ReadOnlyCollection<Expression> lengths = Check.List(bounds, nameof(bounds));
        if (lengths.Count == 0 || !lengths.All(length => TypeRules.IsInteger(length.Type)))
            throw new ArgumentException("An array needs an integer length for each dimension.", nameof(bounds));
        Check.VariableType(type, nameof(type));
        return new NewArrayExpression(
            ExpressionType.NewArrayBounds,
            lengths.Count == 1 ? type.MakeArrayType() : type.MakeArrayType(lengths.Count),
            lengths);
    }

    public static NewExpression New(Type type)
    {
        ConstructorInfo constructor = Check.VariableType(type, nameof(type))
            .GetConstructor(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance, Type.EmptyTypes);
        if (constructor is null && !type.IsValueType)
            throw new ArgumentException("'" + type + "' has no parameterless constructor.", nameof(type));
        return new NewExpression(type, constructor, Array.AsReadOnly(Array.Empty<Expression>()), null);
    }

    public static NewExpression New(ConstructorInfo constructor, IEnumerable<Expression>? arguments)
    {
        if (Check.NotNull(constructor, nameof(constructor)).IsStatic)
            throw new ArgumentException("A class constructor creates no object.", nameof(constructor));
        return new NewExpression(
            Check.ValueType(constructor.DeclaringType, nameof(constructor)),
            constructor,
            Check.Arguments(constructor, constructor.Parameters, arguments),
            null);
    }

    /// <summary>Also says which member each argument becomes, as for an anonymous type.</summary>
    public static NewExpression New(
        ConstructorInfo constructor, IEnumerable<Expression>? arguments, IEnumerable<MemberInfo>? members)
    {
        NewExpression plain = New(constructor, arguments);
        ReadOnlyCollection<MemberInfo> named = Check.List(
            members?.Select(member => member is MethodInfo getter ? PropertyOf(getter) : member), nameof(members));
        return named.Count == plain.Arguments.Count
            ? new NewExpression(plain.Type, constructor, plain.Arguments, named)
            : throw new ArgumentException("There must be a member for each argument.", nameof(members));
    }

    /// <summary>The instance member on a stand-in for its object, so that the usual checks apply to it.</summary>
    private static MemberExpression Access(MemberInfo member) =>
        MakeMemberAccess(Default(Check.NotNull(member, nameof(member)).DeclaringType), member);

    private static ReadOnlyCollection<MemberBinding> BindingsOf(Type type, IEnumerable<MemberBinding> bindings)
    {
        ReadOnlyCollection<MemberBinding> list = Check.List(bindings, nameof(bindings));
        foreach (MemberBinding binding in list)
            Check.Instance(Default(type), binding.Member, isStatic: false, nameof(bindings));
        return list;
    }

    private static ReadOnlyCollection<ElementInit> InitializersOf(Type type, IEnumerable<ElementInit> initializers)
    {
        ReadOnlyCollection<ElementInit> list = Check.List(initializers, nameof(initializers));
        foreach (ElementInit initializer in list)
            Check.Instance(Default(type), initializer.AddMethod, isStatic: false, nameof(initializers));
        return list;
    }
}
