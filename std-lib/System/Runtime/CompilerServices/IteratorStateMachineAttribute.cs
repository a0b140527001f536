namespace System.Runtime.CompilerServices;

/// <summary>Names the state machine of an iterator.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class IteratorStateMachineAttribute : StateMachineAttribute
{
    public IteratorStateMachineAttribute(Type stateMachineType) : base(stateMachineType)
    {
    }
}
