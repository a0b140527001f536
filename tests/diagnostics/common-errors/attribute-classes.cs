// An ordinary class and an unknown name are used as attributes.
using System;

class Marker { }
class TagAttribute : Attribute { }

[Tag]
class Api
{
    [TagAttribute, Obsolete("Use Send.")]
    public void Post() { }

    [Marker] // error CS0616
    public void Send() { }

    [Authorize] // error CS0246
    public void Delete() { }
}
