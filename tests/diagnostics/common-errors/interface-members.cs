// An interface declares a field, a class implements a member it does not have, and another lacks a setter.
interface INamed
{
    const int MaxLength = 40;
    int length; // error CS0525
    string Name { get; set; }
}

class Person : INamed
{
    public string Name { get; set; }

    void INamed.Rename() { } // error CS0539
}

class Planet : INamed // error CS0535
{
    public string Name => "Mars";
}
