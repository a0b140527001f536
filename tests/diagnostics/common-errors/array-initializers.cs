// Array creations and initializers do not suit their declarations.
class Tables
{
    public void Fill()
    {
        int[] primes = { 2, 3, 5 };
        var squares = { 1, 4, 9 }; // error CS0820
        int[] pair = new int[2] { 1, 2 };
        int[] triple = new int[3] { 1, 2 }; // error CS0847
        double[] halves = { 0.5, 1 };
        int[] wholes = { 0.5, 1 }; // error CS0266
    }
}
