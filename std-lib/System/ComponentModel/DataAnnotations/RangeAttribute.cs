namespace System.ComponentModel.DataAnnotations;

/// <summary>Requires a value to lie between two others.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter)]
public class RangeAttribute : ValidationAttribute
{
    public RangeAttribute(int minimum, int maximum) : this(minimum, maximum, typeof(int))
    {
    }

    public RangeAttribute(double minimum, double maximum) : this(minimum, maximum, typeof(double))
    {
    }

    public RangeAttribute(Type type, string minimum, string maximum) : this((object)minimum, maximum, type)
    {
    }

    private RangeAttribute(object minimum, object maximum, Type type) : base("{0} must lie between {1} and {2}.") =>
        (Minimum, Maximum, OperandType) = (minimum, maximum, type);

    public object Minimum { get; }

    public object Maximum { get; }

    public Type OperandType { get; }

    public bool MinimumIsExclusive { get; set; }

    public bool MaximumIsExclusive { get; set; }

    private protected override object[] Limits => [Operand(Minimum), Operand(Maximum)];

    public override bool IsValid(object? value)
    {
        if (value is null or "")
            return true;
        (IComparable least, IComparable most) = (Operand(Minimum), Operand(Maximum));
        try
        {
            (int below, int above) = (least.CompareTo(Operand(value)), most.CompareTo(Operand(value)));
            return (MinimumIsExclusive ? below < 0 : below <= 0) && (MaximumIsExclusive ? above > 0 : above >= 0);
        }
        catch (Exception failure) when (failure is FormatException or InvalidCastException or NotSupportedException)
        {
            return false;
        }
    }

    private IComparable Operand(object value) =>
        (IComparable)(value is string text && Minimum is string
            ? TypeDescriptor.GetConverter(OperandType).ConvertFromString(text)
            : Convert.ChangeType(value, OperandType, CultureInfo.InvariantCulture));
}
