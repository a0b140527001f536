namespace System.Runtime.Interop;

/// <summary>A <c>decimal</c> as OLE's <c>CY</c>.</summary>
internal sealed unsafe class CurrencyForm() : NativeForm(sizeof(long))
{
    internal override void Write(ref byte managed, byte* native) =>
        *(long*)native = decimal.ToOACurrency(Variable<decimal>(ref managed));

    internal override void Read(byte* native, ref byte managed) =>
        Variable<decimal>(ref managed) = decimal.FromOACurrency(*(long*)native);
}
