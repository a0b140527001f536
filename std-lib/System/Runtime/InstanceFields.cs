namespace System.Runtime;

/// <summary>Where the instance fields of a type lie, for comparing and hashing objects field by field.</summary>
internal sealed class InstanceFields
{
    private readonly Slot[] _slots;

    internal InstanceFields(RuntimeType type)
    {
        var slots = new List<Slot>();
        for (RuntimeType owner = type; owner is not null; owner = (RuntimeType)owner.BaseType)
        {
            foreach (int field in Members.InstanceFields(owner._id))
                slots.Add(new Slot(BoxedData.OffsetOf(field), RuntimeType.FromId(Members.FieldType(field))));
        }
        _slots = slots.ToArray();
    }

    internal static bool AreEqual(object left, object right)
    {
        RuntimeType type = RuntimeType.Of(left);
        if (right is null || (object)RuntimeType.Of(right) != type)
            return false;
        foreach (Slot slot in type.InstanceFields._slots)
        {
            bool equal = slot.IsBits
                ? slot.Bits(left) == slot.Bits(right)
                : Equals(slot.Value(left), slot.Value(right));
            if (!equal)
                return false;
        }
        return true;
    }

    internal static int Hash(object instance)
    {
        RuntimeType type = RuntimeType.Of(instance);
        ulong hash = (uint)type._id;
        foreach (Slot slot in type.InstanceFields._slots)
        {
            ulong part = slot.IsBits ? slot.Bits(instance) : (uint)(slot.Value(instance)?.GetHashCode() ?? 0);
            hash = (hash ^ (hash >> 32) ^ part) * 0x9E3779B97F4A7C15;
        }
        return (int)(hash >> 32);
    }

    private readonly struct Slot
    {
        private readonly int _offset;
        private readonly RuntimeType _type;

        internal Slot(int offset, RuntimeType type)
        {
            _offset = offset;
            _type = type;
            // Floats are not compared as bits, because NaNs equal each other and so do the two zeros.
            bool isFloat = type.Code is TypeCode.Single or TypeCode.Double;
            IsBits = !isFloat
                && type.Has(TypeTraits.Primitive | TypeTraits.Enum | TypeTraits.Pointer | TypeTraits.FunctionPointer);
        }

        internal bool IsBits { get; }

        internal ulong Bits(object instance) => IntegerBits.Read(ref Address(instance), _type.Size);

        internal object Value(object instance) => _type.Box(ref Address(instance));

        private ref byte Address(object instance) => ref Unsafe.Add(ref BoxedData.Of(instance), _offset);
    }
}
