// Arguments have the wrong type or too many are passed.
using System.Collections.Generic;

class Scores
{
    static double Half(double value) => value / 2;

    public void Run(List<int> scores)
    {
        scores.Add('a');
        scores.Add("ten"); // error CS1503
        scores.Clear(0); // error CS1501
        Half(3);
        Half(3m); // error CS1503
    }
}
