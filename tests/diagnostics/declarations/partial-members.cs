using System;

partial class Parts
{
    public partial int Paired { get; set; }
    public partial int Paired { get => 0; set { } }
    public partial int Defined { get; } // error CS9248
    public partial int Implemented => 0; // error CS9249
    public partial int Typed { get; }
    public partial long Typed => 0; // error CS9255
    public partial int Narrow { get; set; }
    public partial int Narrow => 0; // error CS9252
    public partial int this[int index = 0, int other = 1] { get; }
    public partial int this[int index, int other] => 0;
    public partial event Action Changed;
    public partial event Action Changed { add { } remove { } }
    public partial event Action Lonely; // error CS9275
    public partial Parts(int value);
    public partial Parts(int value) { }
    public partial Parts(string value) { } // error CS9276
}
