namespace System.Linq.Expressions;

/// <summary>How an object initializer treats a member.</summary>
public enum MemberBindingType
{
    Assignment,
    MemberBinding,
    ListBinding,
}
