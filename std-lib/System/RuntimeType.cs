using System.Reflection;
using System.Runtime;

namespace System;

/// <summary>The one object that stands for a loaded type.</summary>
internal sealed class RuntimeType : TypeInfo
{
    private const int MaximumRank = 32;

    // The runtime makes these objects and sets the id; the other fields are caches.
    internal readonly int _id;
    private TypeTraits _traits;
    private int _size;
    private string _name;
    private string _displayName;
    private RuntimeType _element;
    private Module _module;
    private MemberLists _lists;
    private DefaultConstructor _defaultConstructor;
    private EnumInfo _enumInfo;
    private InstanceFields _instanceFields;
    private int _elementLayout;

    private RuntimeType()
    {
    }

    public override string Name => _name ??= TypeSystem.SimpleName(_id);

    public override string? Namespace => TypeSystem.Namespace(_id);

    public override string? FullName => TypeSystem.FullName(_id);

    public override string? AssemblyQualifiedName => FullName is string name ? name + ", " + Assembly.FullName : null;

    public override Module Module => _module ??= Module.FromId(TypeSystem.ModuleOf(_id));

    public override int MetadataToken => TypeSystem.TokenOf(_id);

    public override Type? BaseType => FromId(TypeSystem.BaseType(_id));

    public override Type? DeclaringType => FromId(TypeSystem.DeclaringType(_id));

    public override RuntimeTypeHandle TypeHandle => new RuntimeTypeHandle(this);

    public override int GenericParameterPosition => TypeSystem.RankOrPosition(ParameterId);

    public override GenericParameterAttributes GenericParameterAttributes =>
        (GenericParameterAttributes)Metadata.Flags(Module.Id, TypeSystem.TokenOf(ParameterId));

    public override MethodBase? DeclaringMethod => MethodBase.FromId(TypeSystem.DeclaringMethod(ParameterId));

    internal override MemberLists Lists => _lists ??= new MemberLists(this);

    /// <summary>Whether a variable of this type holds a reference to an object.</summary>
    internal bool IsObject =>
        !Has(TypeTraits.ValueType | TypeTraits.Pointer | TypeTraits.FunctionPointer | TypeTraits.ByRef);

    internal override TypeCode Code => TypeSystem.Code(_id);

    /// <summary>The size of a variable of this type.</summary>
    internal int Size => _size != 0 ? _size : _size = TypeSystem.Size(_id);

    internal RuntimeType Element => _element ??= FromId(TypeSystem.ElementType(_id));

    internal DefaultConstructor DefaultConstructor => _defaultConstructor ??= new DefaultConstructor(this);

    internal EnumInfo EnumInfo => _enumInfo ??= new EnumInfo(this);

    internal InstanceFields InstanceFields => _instanceFields ??= new InstanceFields(this);

    private int ParameterId =>
        IsGenericParameter ? _id : throw new InvalidOperationException("'" + this + "' is not a generic parameter.");

    /// <summary>
    /// Of an array type: the size of an element, negated if it holds references. Copying is too hot to ask twice.
    /// </summary>
    internal int ElementLayout => _elementLayout != 0 ? _elementLayout : MeasureElement();

    internal static RuntimeType Of(object instance) => TypeSystem.TypeObjectOf(instance);

    internal static RuntimeType FromId(int id) => id == TypeSystem.None ? null : TypeSystem.TypeObject(id);

    internal static Type[] FromIds(int[] ids) => Array.ConvertAll<int, Type>(ids, FromId);

    internal static int[] ToIds(Type[] types) =>
        Array.ConvertAll(types, type => ((RuntimeType)type ?? throw new ArgumentNullException())._id);

    public override Type? GetElementType() => Element;

    public override int GetArrayRank() =>
        IsArray ? TypeSystem.RankOrPosition(_id) : throw new ArgumentException("'" + this + "' is not an array type.");

    public override Type[] GetGenericArguments() =>
        HasElementType ? GetElementType().GetGenericArguments() : FromIds(TypeSystem.TypeArguments(_id));

    public override Type GetGenericTypeDefinition() => IsGenericType
        ? FromId(TypeSystem.GenericDefinition(_id))
        : throw new InvalidOperationException("'" + this + "' is not a generic type.");

    public override Type[] GetGenericParameterConstraints() => FromIds(TypeSystem.Constraints(ParameterId));

    // The library's internal interfaces only share code, and a program that lists interfaces does not expect them.
    public override Type[] GetInterfaces() =>
        Array.FindAll(
            FromIds(TypeSystem.Interfaces(_id)), face => !face.IsNotPublic || face.Assembly != typeof(object).Assembly);

    public override bool IsAssignableFrom([NotNullWhen(true)] Type? c) =>
        c is RuntimeType source && TypeSystem.IsAssignable(source._id, _id);

    public override Type MakeArrayType() => FromId(TypeSystem.ArrayOf(_id, 0));

    public override Type MakeArrayType(int rank)
    {
        if (rank <= 0)
            throw new IndexOutOfRangeException();
        if (rank > MaximumRank)
            throw new TypeLoadException("An array of '" + this + "' cannot have " + rank + " dimensions.");
        return FromId(TypeSystem.ArrayOf(_id, rank));
    }

    public override Type MakePointerType() => FromId(TypeSystem.PointerTo(_id));

    public override Type MakeByRefType() => FromId(TypeSystem.ByRefTo(_id));

    public override Type MakeGenericType(params Type[] typeArguments)
    {
        Require.NotNull(typeArguments, nameof(typeArguments));
        if (!IsGenericTypeDefinition)
            throw new InvalidOperationException("'" + this + "' is not a generic type definition.");
        return FromId(TypeSystem.Instantiate(_id, ToIds(typeArguments)))
            ?? throw new ArgumentException(
                "The type arguments do not fit the parameters and constraints of '" + this + "'.");
    }

    public override string ToString() => _displayName ??= TypeSystem.DisplayName(_id);

    internal override bool Has(TypeTraits traits)
    {
        if (_traits == 0)
            _traits = TypeSystem.Traits(_id) | TypeTraits.Known;
        return (_traits & traits) != 0;
    }

    /// <summary>A zeroed instance or box, on which no constructor has run.</summary>
    internal object Allocate() =>
        IsByRefLike ? throw new NotSupportedException("'" + this + "' cannot be boxed.") : TypeSystem.Allocate(_id);

    /// <summary>
    /// What the <c>box</c> instruction gives for a variable of this type. A pointer is boxed as an address.
    /// </summary>
    internal object Box(ref byte variable) =>
        IsObject
            ? Unsafe.As<byte, object>(ref variable)
            : IsValueType ? TypeSystem.Box(_id, ref variable)
            : Unsafe.As<byte, IntPtr>(ref variable);

    /// <summary>Stores null, or an object that is known to be of this type, in a variable of this type.</summary>
    internal void Unbox(object value, ref byte variable)
    {
        if (IsObject)
        {
            Unsafe.As<byte, object>(ref variable) = value;
        }
        else if (Has(TypeTraits.Nullable))
        {
            // The flag comes first, and the value ends the structure.
            RuntimeType underlying = FromId(TypeSystem.TypeArguments(_id)[0]);
            variable = value is null ? (byte)0 : (byte)1;
            underlying.Unbox(value, ref Unsafe.Add(ref variable, Size - underlying.Size));
        }
        else
        {
            Copy(ref variable, ref BoxedData.Of(value ?? (IsValueType ? Allocate() : IntPtr.Zero)));
        }
    }

    protected override TypeAttributes GetAttributeFlagsImpl() => TypeSystem.AttributesOfType(_id);

    private void Copy(ref byte destination, ref byte source)
    {
        if (Has(TypeTraits.HoldsReferences))
            Buffer.MoveReferences(ref destination, ref source, (nuint)Size);
        else
            Buffer.MoveBytes(ref destination, ref source, (nuint)Size);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private int MeasureElement() =>
        _elementLayout = Element.Has(TypeTraits.HoldsReferences) ? -Element.Size : Element.Size;
}
