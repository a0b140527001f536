// A local is read on a path where it was never assigned.
class Grades
{
    public string Complete(int score)
    {
        string grade;
        if (score >= 50) grade = "pass";
        else grade = "fail";
        return grade;
    }

    public string Incomplete(int score)
    {
        string grade;
        if (score >= 50) grade = "pass";
        else if (score < 50) grade = "fail";
        return grade; // error CS0165
    }
}
