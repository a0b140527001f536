// A method hides whatever else has its name; other members hide only what has their arity.
public class Base
{
    public class Nested;

    public T Value<T>() => default;
    public void Count() { }
}

public class Derived : Base
{
    public int Value => 0;
    public int Count => 0; // warning CS0108
    public void Nested<T>() { } // warning CS0108
}
