namespace System.Security;

/// <summary>The security rules of older runtimes that an assembly asks for.</summary>
public enum SecurityRuleSet : byte
{
    None,
    Level1,
    Level2,
}
