using System.Reflection;
using System.Runtime;

namespace System;

/// <summary>Creates objects of types that are known only at run time.</summary>
public static class Activator
{
    public static T CreateInstance<T>()
    {
        DefaultConstructor constructor =
            Cache<T>.Constructor ??= new DefaultConstructor((RuntimeType)typeof(T), nonPublic: false);
        if (!typeof(T).IsValueType)
            return (T)constructor.Create();
        T value = default(T);
        constructor.Initialize(ref Unsafe.As<T, byte>(ref value));
        return value;
    }

    public static object CreateInstance(Type type) => CreateInstance(type, nonPublic: false);

    public static object CreateInstance(Type type, bool nonPublic)
    {
        ArgumentNullException.ThrowIfNull(type, nameof(type));
        return type.Has(TypeTraits.Nullable) ? null : new DefaultConstructor((RuntimeType)type, nonPublic).Create();
    }

    public static object CreateInstance(Type type, params object[] args) =>
        CreateInstance(type, BindingFlags.Default, null, args, null);

    public static object CreateInstance(
        Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture)
    {
        Require.NotNull(type, nameof(type));
        if ((bindingAttr & MemberLists.Everything) == 0)
            bindingAttr |= BindingFlags.Public | BindingFlags.Instance;
        CheckCreatable(type);
        ConstructorInfo[] constructors = type.GetConstructors(bindingAttr & ~BindingFlags.Static);
        if (Overloads.TryInvoke(constructors, null, args, bindingAttr, out object instance))
            return instance;
        return type.IsValueType && (args is null || args.Length == 0)
            ? CreateInstance(type)
            : throw new MissingMethodException("'" + type + "' has no constructor that takes these arguments.");
    }

    private static void CheckCreatable(Type type)
    {
        if (type.ContainsGenericParameters)
            throw new ArgumentException("'" + type + "' cannot be created, because it has unbound type parameters.");
        if (type.IsByRefLike || type == typeof(void))
            throw new NotSupportedException("'" + type + "' cannot be boxed.");
        if (type.IsAbstract)
            throw new MissingMethodException(
                "'" + type + "' cannot be created, because it is abstract or an interface.");
    }

    private static class Cache<T>
    {
        internal static DefaultConstructor Constructor;
    }

    private sealed unsafe class DefaultConstructor
    {
        private readonly RuntimeType _type;

        // Null for a value type that declares no parameterless constructor.
        private readonly void* _entry;

        internal DefaultConstructor(RuntimeType type, bool nonPublic)
        {
            _type = type;
            CheckCreatable(type);
            int method = Members.DefaultConstructor(type._id);
            if (method == TypeSystem.None && type.IsValueType)
                return;
            if (method == TypeSystem.None || !(nonPublic || new ConstructorInfo(method).IsPublic))
                throw new MissingMethodException("'" + type + "' has no parameterless constructor that may be called.");
            _entry = (void*)Members.Entry(method);
        }

        internal object Create()
        {
            object instance = TypeSystem.Allocate(_type._id);
            if (_type.IsValueType)
                Initialize(ref BoxedData.Of(instance));
            else
                Run(ref Unsafe.Add(ref BoxedData.Of(instance), -BoxedData.HeaderSize));
            return instance;
        }

        /// <summary>Runs the constructor of a value type, if it has one.</summary>
        internal void Initialize(ref byte self)
        {
            if (_entry != null)
                Run(ref self);
        }

        // An object is passed as its address, just as a variable is.
        private void Run(ref byte self)
        {
            try
            {
                ((delegate*<ref byte, void>)_entry)(ref self);
            }
            catch (Exception failure)
            {
                throw new TargetInvocationException(failure);
            }
        }
    }
}
