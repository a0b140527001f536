// Named arguments name an unknown parameter or one already supplied.
class Window
{
    void Resize(int width = 0, int height = 0) { }

    public void Layout()
    {
        Resize(height: 2, width: 1);
        Resize(1, height: 2);
        Resize(depth: 3); // error CS1739
        Resize(1, width: 2); // error CS1744
    }
}
