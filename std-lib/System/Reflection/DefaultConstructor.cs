using System.Runtime;

namespace System.Reflection;

/// <summary>A type's parameterless constructor, called directly because <c>new T()</c> depends on it.</summary>
internal sealed unsafe class DefaultConstructor
{
    private readonly RuntimeType _type;
    private readonly bool _isPublic;

    // Null for a value type that declares no parameterless constructor.
    private readonly void* _entry;

    internal DefaultConstructor(RuntimeType type)
    {
        _type = type;
        Activator.CheckCreatable(type);
        int method = Members.DefaultConstructor(type._id);
        if (method == TypeSystem.None && type.IsValueType)
            return;
        if (method == TypeSystem.None)
            throw Missing();
        Members.PermitMethod(method);
        _isPublic = (Members.MethodFlags(method) & MethodAttributes.MemberAccessMask) == MethodAttributes.Public;
        _entry = (void*)Members.Entry(method);
    }

    internal object Create(bool nonPublic)
    {
        object instance = TypeSystem.Allocate(_type._id);
        int self = _type.IsValueType ? 0 : -BoxedData.HeaderSize;
        Initialize(ref Unsafe.Add(ref BoxedData.Of(instance), self), nonPublic);
        return instance;
    }

    /// <summary>Runs the constructor on the variable or the object at this address.</summary>
    internal void Initialize(ref byte self, bool nonPublic)
    {
        if (_entry != null)
            Run(ref self, nonPublic);
    }

    private void Run(ref byte self, bool nonPublic)
    {
        if (!_isPublic && !nonPublic)
            throw Missing();
        try
        {
            ((delegate*<ref byte, void>)_entry)(ref self);
        }
        catch (Exception failure)
        {
            throw new TargetInvocationException(failure);
        }
    }

    private MissingMethodException Missing() =>
        new MissingMethodException("'" + _type + "' has no parameterless constructor that may be called.");
}
