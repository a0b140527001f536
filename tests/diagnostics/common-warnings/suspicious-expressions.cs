// Assignments and comparisons are legal but almost certainly not what was meant.
public class Suspicious
{
    int size;

    public Suspicious(int size)
    {
        size = size; // warning CS1717
        this.size = size;
    }

    public bool Check(bool ready, object name, int? optional)
    {
        if (ready = true) size++; // warning CS0665
        if (size == size) size++; // warning CS1718
        if (name == "admin") size++; // warning CS0252
        if ((string)name == "guest") size++;
        if (optional == null) size++;
        return size != null; // warning CS0472
    }
}
