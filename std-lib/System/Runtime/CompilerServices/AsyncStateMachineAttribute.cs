namespace System.Runtime.CompilerServices;

/// <summary>Names the state machine of an async method.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class AsyncStateMachineAttribute : StateMachineAttribute
{
    public AsyncStateMachineAttribute(Type stateMachineType) : base(stateMachineType)
    {
    }
}
