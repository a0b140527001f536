namespace System.Dynamic;

/// <summary>
/// Marks an object that can bind its own members. Nothing asks it to, since <c>dynamic</c> is not supported.
/// </summary>
public interface IDynamicMetaObjectProvider;
