namespace System.Runtime.CompilerServices;

/// <summary>Records the value of a <see cref="DateTime"/> constant.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Parameter, Inherited = false)]
public sealed class DateTimeConstantAttribute : CustomConstantAttribute
{
    public DateTimeConstantAttribute(long ticks) => Value = new DateTime(ticks);

    public override object Value { get; }
}
