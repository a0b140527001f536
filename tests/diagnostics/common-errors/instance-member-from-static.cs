// A static method uses instance members and this.
class Game
{
    int score;
    static int games;

    void Reset() => score = 0;

    public static void Start()
    {
        games++;
        new Game().Reset();
        Reset(); // error CS0120
        object current = this; // error CS0026
    }
}
