using System.Runtime;

namespace System.Reflection;

/// <summary>An event.</summary>
public class EventInfo : MemberInfo
{
    private readonly Association _row;

    internal EventInfo(Association row)
    {
        _row = row;
        AddMethod = row.Accessor(Association.Adder);
    }

    public override string Name => _row.Name;

    public override Type? DeclaringType => _row.Owner;

    public override Type? ReflectedType => _row.ReflectedType;

    public override MemberTypes MemberType => MemberTypes.Event;

    public override int MetadataToken => _row.Token;

    public virtual EventAttributes Attributes => (EventAttributes)_row.Flags;

    public bool IsSpecialName => (Attributes & EventAttributes.SpecialName) != 0;

    public virtual MethodInfo? AddMethod { get; }

    public virtual MethodInfo? RemoveMethod => _row.Accessor(Association.Remover);

    public virtual MethodInfo? RaiseMethod => _row.Accessor(Association.Raiser);

    public virtual Type? EventHandlerType => AddMethod.Parameters[0].ParameterType;

    public virtual bool IsMulticast => EventHandlerType.IsSubclassOf(typeof(MulticastDelegate));

    internal override BindingFlags Binding => AddMethod.Binding;

    internal override MemberInfo Overridden => _row.Overridden(AddMethod, MemberTypes.Event);

    public static bool operator ==(EventInfo? left, EventInfo? right) => Equals(left, right);

    public static bool operator !=(EventInfo? left, EventInfo? right) => !Equals(left, right);

    public MethodInfo? GetAddMethod() => GetAddMethod(nonPublic: false);

    public virtual MethodInfo? GetAddMethod(bool nonPublic) => Association.Visible(AddMethod, nonPublic);

    public MethodInfo? GetRemoveMethod() => GetRemoveMethod(nonPublic: false);

    public virtual MethodInfo? GetRemoveMethod(bool nonPublic) => Association.Visible(RemoveMethod, nonPublic);

    public MethodInfo? GetRaiseMethod() => GetRaiseMethod(nonPublic: false);

    public virtual MethodInfo? GetRaiseMethod(bool nonPublic) => Association.Visible(RaiseMethod, nonPublic);

    public virtual void AddEventHandler(object? target, Delegate? handler) => Call(GetAddMethod(), target, handler);

    public virtual void RemoveEventHandler(object? target, Delegate? handler) =>
        Call(GetRemoveMethod(), target, handler);

    public override string ToString() => TypeSystem.SignatureName(((RuntimeType)EventHandlerType)._id) + " " + Name;

    private void Call(MethodInfo accessor, object target, Delegate handler) =>
        (accessor ?? throw new InvalidOperationException("The event '" + Name + "' is not public."))
            .Invoke(target, new object[] { handler });
}
