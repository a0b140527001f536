namespace System.Text;

/// <summary>Refuses characters that an encoding lacks.</summary>
public sealed class EncoderExceptionFallback : EncoderFallback
{
    public override int MaxCharCount => 0;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderExceptionFallbackBuffer();

    public override bool Equals([NotNullWhen(true)] object? value) => value is EncoderExceptionFallback;

    public override int GetHashCode() => typeof(EncoderExceptionFallback).GetHashCode();
}
