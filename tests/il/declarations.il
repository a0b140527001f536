.class public auto ansi sealed Level
       extends [System.Runtime]System.Enum
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 )

  .field public specialname rtspecialname uint8 'value__'
  .field public static literal valuetype Level Low = uint8(1)
}

.class public auto ansi sealed Reader`1<valuetype .ctor (class [System.Runtime]System.ValueType modreq([System.Runtime]System.Runtime.InteropServices.UnmanagedType)) T>
       extends [System.Runtime]System.MulticastDelegate
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 )
  .param type T
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsUnmanagedAttribute::.ctor() = ( 01 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )

  .method public hidebysig specialname rtspecialname instance void .ctor(object 'object', native int 'method') runtime managed
  {
  }

  .method public hidebysig newslot virtual instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) Invoke([in] !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) 'source') runtime managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
  }

  .method public hidebysig newslot virtual instance class [System.Runtime]System.IAsyncResult BeginInvoke([in] !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) 'source', class [System.Runtime]System.AsyncCallback 'callback', object 'object') runtime managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
  }

  .method public hidebysig newslot virtual instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) EndInvoke([in] !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) 'source', class [System.Runtime]System.IAsyncResult 'result') runtime managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
  }
}

.class public explicit ansi sealed beforefieldinit Overlay
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 )
  .pack 0
  .size 16

  .class nested public sequential ansi sealed beforefieldinit '<Bytes>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 )
    .pack 0
    .size 8

    .field public uint8 FixedElementField
  }

  .field [0] public int64 Whole
  .field [0] public valuetype Overlay/'<Bytes>e__FixedBuffer' Bytes
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor(class [System.Runtime]System.Type, int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20 53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20
        56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30 2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61
        6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65 6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61
        33 61 08 00 00 00 00 00 )
}

.class public auto ansi abstract beforefieldinit Shape
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 )
  .custom instance void [System.Runtime]System.Reflection.DefaultMemberAttribute::.ctor(string) = ( 01 00 04 49 74 65 6D 00 00 )

  .field public static literal string Kind = "shape"

  .method public hidebysig specialname newslot abstract virtual instance valuetype [System.Runtime]System.ValueTuple`2<int32, string> get_Item(valuetype Level[] 'levels') cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 05 57 69 64 74 68 04 55 6E 69 74 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 02 00 00 )
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 )
  }

  .method private hidebysig newslot virtual final instance void 'System.IDisposable.Dispose'() cil managed
  {
    .override method instance void [System.Runtime]System.IDisposable::Dispose()
    .maxstack 8
    IL_0000: ret
  }

  .method private hidebysig static pinvokeimpl("libc" as "puts" lasterr winapi) int32 Print(string marshal(lputf8str) 'text', [opt] valuetype [System.Runtime]System.Decimal 'scale') cil managed preservesig
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.DecimalConstantAttribute::.ctor(uint8, uint8, uint32, uint32, uint32) = ( 01 00 01 00 00 00 00 00 00 00 00 00 0F 00 00 00 00 00 )
  }

  .method family hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000: ldarg.0
    IL_0001: call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006: ret
  }

  .property instance valuetype [System.Runtime]System.ValueTuple`2<int32, string> Item(valuetype Level[])
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.TupleElementNamesAttribute::.ctor(string[]) = ( 01 00 02 00 00 00 05 57 69 64 74 68 04 55 6E 69 74 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 02 00 00 )
    .get instance valuetype [System.Runtime]System.ValueTuple`2<int32, string> Shape::get_Item(valuetype Level[])
  }
}
