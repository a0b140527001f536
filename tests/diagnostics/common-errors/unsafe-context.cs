// Pointers are used outside an unsafe context, to movable data and through void.
class Pixels
{
    int count;

    public unsafe int Read(int* source) => *source;

    public void Clear()
    {
        unsafe { byte* inside = null; }
        byte* outside; // error CS0214
    }

    public unsafe void Pin()
    {
        fixed (int* pinned = &count) { *pinned = 1; }
        int* loose = &count; // error CS0212
    }

    public unsafe void Step(void* data) { data++; } // error CS0242
}
