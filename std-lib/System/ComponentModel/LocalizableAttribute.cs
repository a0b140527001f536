namespace System.ComponentModel;

/// <summary>Says whether the value of a member is translated.</summary>
[AttributeUsage(AttributeTargets.All)]
public sealed class LocalizableAttribute(bool isLocalizable) : Attribute
{
    public bool IsLocalizable => isLocalizable;
}
