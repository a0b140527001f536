// An initializer has no value and one closing brace too many follows the class.
class Counter
{
    int count = ; // error CS1525

    public int Next()
    {
        return ++count;
    }
}
} // error CS1022
