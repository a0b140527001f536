public class Signs
{
    public int Apply(int n)
    {
        switch (n)
        {
            case 1: int result = n; return result;
            default: int result = -n; return n; // error CS0128
        }
    }
}
