using System.Collections.ObjectModel;
using System.Reflection;

namespace System.Linq.Expressions;

// Constants, variables, fields, properties and elements.
public abstract partial class Expression
{
    private const BindingFlags AnyName =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.IgnoreCase | BindingFlags.FlattenHierarchy;

    public static ConstantExpression Constant(object? value) =>
        new ConstantExpression(value?.GetType() ?? typeof(object), value);

    public static DefaultExpression Default(Type type) => new DefaultExpression(Check.ValueType(type, nameof(type)));

    public static DefaultExpression Empty() => Default(typeof(void));

    public static ParameterExpression Parameter(Type type) => Parameter(type, null);

    public static ParameterExpression Parameter(Type type, string? name) =>
        Check.NotNull(type, nameof(type)).IsByRef
            ? new ParameterExpression(type.GetElementType(), name, isByRef: true)
            : Variable(type, name);

    public static ParameterExpression Variable(Type type) => Variable(type, null);

    public static ParameterExpression Variable(Type type, string? name) =>
        new ParameterExpression(Check.VariableType(type, nameof(type)), name, isByRef: false);

    public static MemberExpression Field(Expression? expression, FieldInfo field) =>
        new MemberExpression(
            Check.NotNull(field, nameof(field)).FieldType,
            Check.Instance(expression, field, field.IsStatic, nameof(expression)),
            field);

    public static MemberExpression Field(Expression expression, string fieldName) =>
        Field(expression, Check.NotNull(expression, nameof(expression)).Type, fieldName);

    public static MemberExpression Field(Expression? expression, Type type, string fieldName) =>
        MakeMemberAccess(expression, FindMember(type, fieldName, MemberTypes.Field));

    public static MemberExpression Property(Expression? expression, MethodInfo propertyAccessor) =>
        Property(expression, PropertyOf(propertyAccessor));

    public static MemberExpression Property(Expression expression, string propertyName) =>
        Property(expression, Check.NotNull(expression, nameof(expression)).Type, propertyName);

    public static MemberExpression Property(Expression? expression, Type type, string propertyName) =>
        MakeMemberAccess(expression, FindMember(type, propertyName, MemberTypes.Property));

    public static MemberExpression PropertyOrField(Expression expression, string propertyOrFieldName) =>
        MakeMemberAccess(
            expression,
            FindMember(
                Check.NotNull(expression, nameof(expression)).Type,
                propertyOrFieldName,
                MemberTypes.Property | MemberTypes.Field));

    public static IndexExpression MakeIndex(
        Expression instance, PropertyInfo? indexer, IEnumerable<Expression>? arguments) =>
        indexer is null ? ArrayAccess(instance, arguments) : Property(instance, indexer, arguments);

    public static BinaryExpression ArrayIndex(Expression array, Expression index) =>
        new BinaryExpression(ExpressionType.ArrayIndex, ArrayAccess(array, index).Type, array, index, null, null);

    public static UnaryExpression ArrayLength(Expression array) =>
        new UnaryExpression(
            ExpressionType.ArrayLength, typeof(int), ArrayAccess(array, Default(typeof(int))).Object, null);

    public static MethodCallExpression ArrayIndex(Expression array, IEnumerable<Expression> indexes) =>
        Call(
            array,
            (MethodInfo)LambdaCompiler.ArrayMethod(ArrayAccess(array, indexes).Object.Type, "Get", indexes.Count()),
            indexes);

    public static MethodCallExpression ArrayIndex(Expression array, params Expression[] indexes) =>
        ArrayIndex(array, (IEnumerable<Expression>)indexes);

    public static IndexExpression ArrayAccess(Expression array, params Expression[]? indexes) =>
        ArrayAccess(array, (IEnumerable<Expression>)indexes);

    public static IndexExpression Property(
        Expression? instance, PropertyInfo indexer, params Expression[]? arguments) =>
        Property(instance, indexer, (IEnumerable<Expression>)arguments);

    public static ConstantExpression Constant(object? value, Type type)
    {
        Check.ValueType(type, nameof(type));
        bool fits = value is null ? !type.IsValueType || TypeRules.IsNullable(type) : type.IsInstanceOfType(value);
        return fits
            ? new ConstantExpression(type, value)
            : throw new ArgumentException("The value is not a '" + type + "'.");
    }

    public static MemberExpression MakeMemberAccess(Expression? expression, MemberInfo member) =>
        Check.NotNull(member, nameof(member)) switch
    {
        FieldInfo field => Field(expression, field),
        PropertyInfo property => Property(expression, property),
        _ => throw new ArgumentException("'" + member + "' is not a field or property.", nameof(member)),
    };

    public static MemberExpression Property(Expression? expression, PropertyInfo property)
    {
        IndexExpression access =
            Property(expression, Check.NotNull(property, nameof(property)), Array.Empty<Expression>());
        return new MemberExpression(access.Type, expression, property);
    }

    public static IndexExpression Property(
        Expression? instance, PropertyInfo indexer, IEnumerable<Expression>? arguments)
    {
        Check.Instance(instance, Check.NotNull(indexer, nameof(indexer)), indexer.Accessor.IsStatic, nameof(instance));
        return new IndexExpression(
            Check.ValueType(indexer.PropertyType, nameof(indexer)),
            instance,
            indexer,
            Check.Arguments(indexer, indexer.GetIndexParameters(), arguments));
    }

    public static IndexExpression Property(Expression instance, string propertyName, params Expression[]? arguments)
    {
        Type[] types = Check.List(arguments, nameof(arguments)).Select(argument => argument.Type).ToArray();
        PropertyInfo indexer = Check.NotNull(instance, nameof(instance))
            .Type.GetProperty(propertyName, AnyName | BindingFlags.Instance, null, null, types, null);
        return Property(instance, indexer ?? throw NoMember(instance.Type, propertyName), arguments);
    }

    public static IndexExpression ArrayAccess(Expression array, IEnumerable<Expression>? indexes)
    {
        Type type = Check.Readable(array, nameof(array)).Type;
        ReadOnlyCollection<Expression> checkedIndexes =
            Check.List(indexes?.Select(index => Check.As(index, typeof(int), nameof(indexes))), nameof(indexes));
        if (!type.IsArray || type.GetArrayRank() != checkedIndexes.Count)
            throw new ArgumentException(
                "'" + type + "' is not an array of " + checkedIndexes.Count + " dimensions.", nameof(array));
        return new IndexExpression(type.GetElementType(), array, null, checkedIndexes);
    }

    /// <summary>A public member is preferred, and then one whose name has the same case.</summary>
    private static MemberInfo FindMember(Type type, string name, MemberTypes kinds) =>
        Check.NotNull(type, nameof(type)).GetMember(
            Check.NotNull(name, nameof(name)), kinds, AnyName | BindingFlags.Instance | BindingFlags.Static)
            .OrderBy(member => (member.Binding & BindingFlags.Public) == 0)
            .ThenBy(member => member.Name != name)
            .FirstOrDefault() ?? throw NoMember(type, name);

    private static PropertyInfo PropertyOf(MethodInfo accessor) =>
        Array.Find(
            Check.NotNull(accessor, "propertyAccessor").DeclaringType.Lists.Properties,
            property => property.GetMethod?._id == accessor._id || property.SetMethod?._id == accessor._id)
        ?? throw new ArgumentException("'" + accessor + "' is not an accessor of a property.", "propertyAccessor");

    private static ArgumentException NoMember(Type type, string name) =>
        new ArgumentException("'" + name + "' is not a suitable member of '" + type + "'.");
}
