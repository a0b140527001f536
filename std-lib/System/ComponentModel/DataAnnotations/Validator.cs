using System.Linq;
using System.Reflection;

namespace System.ComponentModel.DataAnnotations;

/// <summary>Runs the checks that attributes put on an object and its properties.</summary>
public static class Validator
{
    public static bool TryValidateObject(
        object instance, ValidationContext validationContext, ICollection<ValidationResult>? validationResults) =>
        TryValidateObject(instance, validationContext, validationResults, validateAllProperties: false);

    public static bool TryValidateObject(
        object instance,
        ValidationContext validationContext,
        ICollection<ValidationResult>? validationResults,
        bool validateAllProperties) =>
        Report(CheckObject(instance, validationContext, validateAllProperties), validationResults);

    public static bool TryValidateProperty(
        object? value, ValidationContext validationContext, ICollection<ValidationResult>? validationResults) =>
        Report(Check(value, validationContext, RulesOf(validationContext)), validationResults);

    public static bool TryValidateValue(
        object? value,
        ValidationContext validationContext,
        ICollection<ValidationResult>? validationResults,
        IEnumerable<ValidationAttribute> validationAttributes) =>
        Report(Check(value, validationContext, validationAttributes), validationResults);

    public static void ValidateObject(object instance, ValidationContext validationContext) =>
        ValidateObject(instance, validationContext, validateAllProperties: false);

    public static void ValidateObject(
        object instance, ValidationContext validationContext, bool validateAllProperties) =>
        ThrowFirst(CheckObject(instance, validationContext, validateAllProperties));

    public static void ValidateProperty(object? value, ValidationContext validationContext) =>
        ThrowFirst(Check(value, validationContext, RulesOf(validationContext)));

    private static IEnumerable<ValidationAttribute> RulesOf(ValidationContext context) =>
        context.Property?.GetCustomAttributes<ValidationAttribute>()
        ?? throw new ArgumentException($"'{context.ObjectType}' has no property '{context.MemberName}'.");

    /// <summary>Checks the properties, then the type's attributes, then the object, until a stage fails.</summary>
    private static List<ValidationException> CheckObject(object instance, ValidationContext context, bool checksAll)
    {
        Require.NotNull(instance, nameof(instance));
        Require.NotNull(context, "validationContext");
        var failures = new List<ValidationException>();
        foreach (PropertyDescriptor property in TypeDescriptor.GetProperties(instance))
        {
            List<ValidationAttribute> rules =
                [.. property.Attributes.OfType<ValidationAttribute>().Where(rule => checksAll || IsRequired(rule))];
            var inner = new ValidationContext(instance, context, context.Items) { MemberName = property.Name };
            if (rules.Count > 0)
                failures.AddRange(Check(property.GetValue(instance), inner, rules));
        }

        if (failures.Count == 0)
            failures = Check(instance, context, instance.GetType().GetCustomAttributes<ValidationAttribute>());
        if (failures.Count == 0 && (instance as IValidatableObject)?.Validate(context) is { } results)
            failures.AddRange(from result in results where result != null select Failure(result));
        return failures;

        ValidationException Failure(ValidationResult result) => new(result, null, instance);
    }

    /// <summary>A value that is required and missing fails no other check.</summary>
    private static List<ValidationException> Check(
        object value, ValidationContext context, IEnumerable<ValidationAttribute> rules)
    {
        var failures = new List<ValidationException>();
        foreach (ValidationAttribute rule in rules.OrderByDescending(IsRequired))
        {
            if (rule.GetValidationResult(value, context) is not { } result)
                continue;
            failures.Add(new ValidationException(result, rule, value));
            if (IsRequired(rule))
                break;
        }

        return failures;
    }

    private static bool IsRequired(ValidationAttribute rule) => rule is RequiredAttribute;

    private static bool Report(List<ValidationException> failures, ICollection<ValidationResult> results)
    {
        failures.ForEach(failure => results?.Add(failure.ValidationResult));
        return failures.Count == 0;
    }

    private static void ThrowFirst(List<ValidationException> failures)
    {
        if (failures.Count > 0)
            throw failures[0];
    }
}
