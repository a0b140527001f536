class Properties
{
    public int Checked { get; set { } } // warning CS9266
    public int Constant { get => 1; set => field = value; } // warning CS9266
    public int Both { get => field; set => field = value; }
    public int Neither { get => 1; set { } }
}
