namespace System.Reflection;

/// <summary>The flags of an event (ECMA-335 II.23.1.4).</summary>
[Flags]
public enum EventAttributes
{
    None = 0,
    SpecialName = 0x200,
    RTSpecialName = 0x400,
}
