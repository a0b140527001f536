// A string is compared with a character and a conditional has no common type.
class Answers
{
    public bool Yes(string answer) => answer == "y";

    public bool No(string answer) => answer == 'n'; // error CS0019

    public void Describe(bool known)
    {
        object targeted = known ? 1 : "unknown";
        var inferred = known ? 1 : "unknown"; // error CS0173
    }
}
