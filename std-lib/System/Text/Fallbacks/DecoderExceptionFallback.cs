namespace System.Text;

/// <summary>Refuses bytes that are not valid.</summary>
public sealed class DecoderExceptionFallback : DecoderFallback
{
    public override int MaxCharCount => 0;

    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderExceptionFallbackBuffer();

    public override bool Equals([NotNullWhen(true)] object? value) => value is DecoderExceptionFallback;

    public override int GetHashCode() => typeof(DecoderExceptionFallback).GetHashCode();
}
