namespace System.Runtime.Interop;

/// <summary>A <see cref="DateTime"/> as OLE's <c>DATE</c>.</summary>
internal sealed unsafe class DateForm() : NativeForm(sizeof(double))
{
    internal override Type Carrier => typeof(double);

    internal override void Write(ref byte managed, byte* native) =>
        *(double*)native = Variable<DateTime>(ref managed).ToOADate();

    internal override void Read(byte* native, ref byte managed) =>
        Variable<DateTime>(ref managed) = DateTime.FromOADate(*(double*)native);
}
