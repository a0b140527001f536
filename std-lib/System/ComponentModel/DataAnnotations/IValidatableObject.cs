namespace System.ComponentModel.DataAnnotations;

/// <summary>An object that checks itself, once the attributes on it have passed.</summary>
public interface IValidatableObject
{
    IEnumerable<ValidationResult> Validate(ValidationContext validationContext);
}
