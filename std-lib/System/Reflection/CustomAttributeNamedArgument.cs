namespace System.Reflection;

/// <summary>A stored value for a field or property of an attribute.</summary>
public readonly struct CustomAttributeNamedArgument
{
    public CustomAttributeNamedArgument(MemberInfo memberInfo, CustomAttributeTypedArgument typedArgument)
    {
        Require.NotNull(memberInfo, nameof(memberInfo));
        MemberInfo = memberInfo;
        TypedValue = typedArgument;
    }

    public MemberInfo MemberInfo { get; }

    public CustomAttributeTypedArgument TypedValue { get; }

    public string MemberName => MemberInfo.Name;

    public bool IsField => MemberInfo is FieldInfo;

    public override string ToString()
    {
        Type declared = MemberInfo is FieldInfo field ? field.FieldType : ((PropertyInfo)MemberInfo).PropertyType;
        return MemberName + " = " + TypedValue.Format(declared != typeof(object));
    }
}
