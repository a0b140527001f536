global using static System.Math;
using Pair = (int a, int b);
[assembly: A(1, Name = "x")]

namespace A.B;

public record struct R<[A] T>(int X = 1) : I where T : class?, new(), allows ref struct;
enum E : byte { X = 1, Y, };
delegate ref readonly T D<out T>(scoped ref T a, params int[] rest);

static class Extensions { extension<T>(List<T>) { static int P => 1; } }

unsafe class C() : Base(1)
{
    required int A { get => field; init; } = 1;
    int I<T>.this[int i] => field;
    void N.I<int>.M<U>() { }
    event E V { add { } remove { } }
    fixed int buffer[4];
    delegate* unmanaged[Cdecl]<in int, void> pointer;
    public static C operator >>>(C a, int b) => a;
    public static explicit operator checked int(C c) => 1;
    C(int x) : this() { }
    ~C() { }
}
