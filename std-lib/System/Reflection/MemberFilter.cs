namespace System.Reflection;

/// <summary>A test that a member must pass to be found.</summary>
public delegate bool MemberFilter(MemberInfo m, object? filterCriteria);
