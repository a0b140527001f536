namespace System.Dynamic;

/// <summary>Only a name, in the signatures of methods that serialisers look through. No object has this type.</summary>
internal sealed class DynamicMetaObject;
