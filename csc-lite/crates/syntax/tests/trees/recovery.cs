class C
{
    int count = ;
    int P { get; set }

    void M()
    {
        int x = 1
        F(x 2);
        if (x > 0
        {
            G(a[0);
        }
        x = ) ] 5 ? ;
        var list = new List<int> { 1; 2 };
        Kept();

    public void Next() { }
}
