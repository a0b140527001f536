namespace System.ComponentModel.DataAnnotations;

/// <summary>A value failed a check.</summary>
public class ValidationException : Exception
{
    public ValidationException()
    {
    }

    public ValidationException(string? message) : base(message)
    {
    }

    public ValidationException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public ValidationException(
        ValidationResult validationResult, ValidationAttribute? validatingAttribute, object? value)
        : base(validationResult.ErrorMessage) =>
        (ValidationResult, ValidationAttribute, Value) = (validationResult, validatingAttribute, value);

    public ValidationResult ValidationResult => field ??= new(Message);

    public ValidationAttribute? ValidationAttribute { get; }

    public object? Value { get; }
}
