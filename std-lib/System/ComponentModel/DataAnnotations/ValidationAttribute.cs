namespace System.ComponentModel.DataAnnotations;

/// <summary>A check of a member's value. A derived class overrides either form of <c>IsValid</c>.</summary>
public abstract class ValidationAttribute : Attribute
{
    private readonly string _defaultMessage;

    protected ValidationAttribute() : this("{0} is not valid.")
    {
    }

    protected ValidationAttribute(string errorMessage) => _defaultMessage = errorMessage;

    public string? ErrorMessage { get; set; }

    protected string ErrorMessageString => ErrorMessage ?? _defaultMessage;

    /// <summary>What a message can show after the name of the member.</summary>
    private protected virtual object[] Limits => [];

    public virtual string FormatErrorMessage(string name) => string.Format(ErrorMessageString, [name, .. Limits]);

    public virtual bool IsValid(object? value)
    {
        // Each form calls the other, which never ends if neither is overridden.
        RuntimeHelpers.EnsureSufficientExecutionStack();
        return IsValid(value, null) == ValidationResult.Success;
    }

    public ValidationResult? GetValidationResult(object? value, ValidationContext validationContext)
    {
        Require.NotNull(validationContext, nameof(validationContext));
        ValidationResult result = IsValid(value, validationContext);
        return result is { ErrorMessage: null or "" }
            ? new(FormatErrorMessage(validationContext.DisplayName), result.MemberNames)
            : result;
    }

    public void Validate(object? value, ValidationContext validationContext)
    {
        if (GetValidationResult(value, validationContext) is { } failure)
            throw new ValidationException(failure, this, value);
    }

    protected virtual ValidationResult? IsValid(object? value, ValidationContext validationContext) =>
        IsValid(value) ? null : new(null, validationContext.MemberName is { } member ? [member] : null);

    private protected static int LengthOf(object value) => value switch
    {
        string text => text.Length,
        ICollection collection => collection.Count,
        _ => (int)(value.GetType().GetProperty("Count")?.GetValue(value)
            ?? throw new InvalidCastException($"A '{value.GetType()}' has no length.")),
    };
}
