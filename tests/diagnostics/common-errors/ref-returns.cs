// References to a local and to a by-value parameter are returned, and an in parameter is assigned.
class Slots
{
    public ref int Element(int[] items) => ref items[0];

    public ref int Same(ref int value) => ref value;

    public ref int Parameter(int value) => ref value; // error CS8166

    public ref int Local()
    {
        int value = 0;
        return ref value; // error CS8168
    }

    public void Reset(in int value) => value = 0; // error CS8331
}
