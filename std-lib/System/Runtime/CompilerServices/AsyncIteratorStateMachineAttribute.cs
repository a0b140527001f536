namespace System.Runtime.CompilerServices;

/// <summary>Names the state machine of an async iterator.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class AsyncIteratorStateMachineAttribute : StateMachineAttribute
{
    public AsyncIteratorStateMachineAttribute(Type stateMachineType) : base(stateMachineType)
    {
    }
}
