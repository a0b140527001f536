using System.Reflection;
using System.Runtime.Emit;

namespace System.Linq.Expressions;

// Variables, members and elements; calls; and new objects.
internal sealed partial class LambdaCompiler
{
    private Place PlaceOf(Expression node) => node switch
    {
        ParameterExpression variable => VariablePlace(variable),
        MemberExpression access => MemberPlace(ReceiverOf(access.Expression), access.Member),
        IndexExpression index when index.Indexer is not null =>
            PropertyPlace(ReceiverOf(index.Object), index.Indexer, EmitAll(index.Arguments)),
        IndexExpression index => ElementPlace(Emit(index.Object), EmitAll(index.Arguments)),
        BinaryExpression index when index.NodeType == ExpressionType.ArrayIndex =>
            ElementPlace(Emit(index.Left), Emit(index.Right)),
        UnaryExpression unbox when unbox.NodeType == ExpressionType.Unbox =>
            PlaceAt(_il.Load(Emit(unbox.Operand)).Emit(Op.Unbox, node.Type).Save(node.Type.MakeByRefType())),
        _ => PlaceIn(Emit(node)),
    };

    private Place VariablePlace(ParameterExpression variable)
    {
        Local storage = StorageOf(variable);
        if (storage.Type == variable.Type)
            return PlaceIn(storage);
        return storage.Type.IsByRef ? PlaceAt(storage) : MemberPlace(storage, storage.Type.GetField("Value"));
    }

    private Place PlaceIn(Local local) => new Place(
        local.Type,
        () => _il.Load(local).Save(local.Type),
        value => _il.Move(value, local),
        () => _il.Address(local).Save(local.Type.MakeByRefType()));

    private Place PlaceAt(Local address)
    {
        Type type = address.Type.GetElementType();
        return new Place(
            type,
            () => _il.Load(address).Emit(Op.Ldobj, type).Save(type),
            value => _il.Load(address, value).Emit(Op.Stobj, type),
            () => address);
    }

    private Place MemberPlace(Local receiver, MemberInfo member)
    {
        if (member is not FieldInfo field)
            return PropertyPlace(receiver, (PropertyInfo)member, Array.Empty<Local>());
        if (field.IsLiteral)
            return PlaceIn(EmitConstant(field.GetValue(null), field.FieldType));
        Type type = field.FieldType;
        Local[] instance = With(receiver);
        Func<Local> address = () =>
            _il.Load(instance).Emit(field.IsStatic ? Op.Ldsflda : Op.Ldflda, field).Save(type.MakeByRefType());
        return new Place(
            type,
            () => _il.Load(instance).Emit(field.IsStatic ? Op.Ldsfld : Op.Ldfld, field).Save(type),
            value => _il.Load(instance).Load(value).Emit(field.IsStatic ? Op.Stsfld : Op.Stfld, field),
            field.IsInitOnly ? null : address);
    }

    private Place PropertyPlace(Local receiver, PropertyInfo property, Local[] indices)
    {
        Local[] operands = With(receiver, indices);
        Func<Local> load = () => Call(property.GetMethod, operands);
        Action<Local> store = value => Call(property.SetMethod, operands.Append(value).ToArray());
        return new Place(property.PropertyType, load, property.CanWrite ? store : null, null) { IsProperty = true };
    }

    private Place ElementPlace(Local array, params Local[] indices)
    {
        Type type = array.Type.GetElementType();
        MethodWriter Access(Op op, string method, params Local[] value)
        {
            _il.Load(array).Load(indices).Load(value);
            return array.Type.IsSZArray
                ? _il.Emit(op, type)
                : _il.Emit(Op.Call, ArrayMethod(array.Type, method, indices.Length + value.Length));
        }
        return new Place(
            type,
            () => Access(Op.Ldelem, "Get").Save(type),
            value => Access(Op.Stelem, "Set", value),
            () => Access(Op.Ldelema, "Address").Save(type.MakeByRefType()));
    }

    internal static MethodBase ArrayMethod(Type array, string name, int parameterCount) =>
        MethodBase.FromId(Runtime.Members.ArrayMethod(((RuntimeType)array)._id, name, parameterCount));

    private static Local[] With(Local receiver, params Local[] rest) =>
        receiver is null ? rest : rest.Prepend(receiver).ToArray();

    /// <summary>
    /// What is passed as <c>this</c>: the object, or the address of a value so that the member can change it.
    /// </summary>
    private Local ReceiverOf(Expression instance) =>
        instance is null ? null : instance.Type.IsValueType ? AddressOf(PlaceOf(instance)) : Emit(instance);

    private Local ReceiverOf(Place place) => place.Type.IsValueType ? AddressOf(place) : place.Load();

    /// <summary>A place that has no address is copied to one that has.</summary>
    private Local AddressOf(Place place) => (place.Address ?? PlaceIn(place.Load()).Address)();

    private Local Call(MethodBase method, params Local[] arguments)
    {
        _il.Load(arguments);
        if (method is not MethodInfo called)
            return _il.Emit(Op.Newobj, method).Save(method.DeclaringType);
        Type value = !method.IsStatic && arguments[0].Type.IsByRef ? arguments[0].Type.GetElementType() : null;
        if (value is not null && value != method.DeclaringType)
            _il.Emit(Op.Constrained, value);
        return _il.Emit(method.IsStatic || value == method.DeclaringType ? Op.Call : Op.Callvirt, method)
            .Save(called.ReturnType);
    }

    private Local EmitCall(MethodBase method, Local receiver, IList<Expression> arguments)
    {
        var values = new Local[arguments.Count];
        var references = new Place[arguments.Count];
        for (int i = 0; i < values.Length; i++)
        {
            references[i] = method.Parameters[i].ParameterType.IsByRef ? PlaceOf(arguments[i]) : null;
            values[i] = references[i] is null ? Emit(arguments[i]) : AddressOf(references[i]);
        }
        Local result = Call(method, With(receiver, values));
        // A property that is passed by reference gets back what the method left in its copy.
        for (int i = 0; i < values.Length; i++)
        {
            if (references[i]?.IsProperty == true)
                references[i].Store?.Invoke(PlaceAt(values[i]).Load());
        }
        return result;
    }

    private Local EmitInvocation(InvocationExpression node)
    {
        Local target = Emit(node.Expression);
        if (target.Type.IsSubclassOf(typeof(LambdaExpression)))
            target = EmitCast(
                Call(typeof(LambdaExpression).GetMethod(nameof(LambdaExpression.Compile), Type.EmptyTypes), target),
                target.Type.GenericTypeArguments[0]);
        return EmitCall(Delegate.InvokeMethodOf(target.Type), target, node.Arguments);
    }

    private Local EmitNewArray(NewArrayExpression node)
    {
        Type element = node.Type.GetElementType();
        if (node.NodeType == ExpressionType.NewArrayInit)
            return NewVector(element, EmitAll(node.Expressions));
        Local[] lengths = node.Expressions.Select(
            length => EmitConversion(Emit(length), typeof(int), null, isChecked: true)).ToArray();
        return node.Type.IsSZArray
            ? _il.Load(lengths).Emit(Op.Newarr, element).Save(node.Type)
            : Call(ArrayMethod(node.Type, ".ctor", lengths.Length), lengths);
    }

    private Local NewVector(Type element, Local[] values)
    {
        Local vector = _il.Int32(values.Length).Emit(Op.Newarr, element).Save(element.MakeArrayType());
        for (int i = 0; i < values.Length; i++)
            _il.Load(vector).Int32(i).Load(values[i]).Emit(Op.Stelem, element);
        return vector;
    }

    private Local Initialize(NewExpression creation, Action<Place> initialize)
    {
        Local instance = Emit(creation);
        initialize(PlaceIn(instance));
        return instance;
    }

    private void EmitBindings(Place owner, IEnumerable<MemberBinding> bindings)
    {
        Local receiver = ReceiverOf(owner);
        foreach (MemberBinding binding in bindings)
        {
            Place member = MemberPlace(receiver, binding.Member);
            if (binding is MemberAssignment assignment)
                member.Store(Emit(assignment.Expression));
            else if (binding is MemberMemberBinding members)
                EmitBindings(member, members.Bindings);
            else
                EmitInitializers(member, ((MemberListBinding)binding).Initializers);
        }
    }

    private void EmitInitializers(Place collection, IEnumerable<ElementInit> initializers)
    {
        Local receiver = ReceiverOf(collection);
        foreach (ElementInit initializer in initializers)
            EmitCall(initializer.AddMethod, receiver, initializer.Arguments);
    }
}
