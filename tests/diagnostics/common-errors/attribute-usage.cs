// Attributes are repeated, put on the wrong target and given a non-constant argument.
using System;

[AttributeUsage(AttributeTargets.Method)]
class RouteAttribute : Attribute
{
    public RouteAttribute(string path) { }
}

[Route("/")] // error CS0592
class Controller
{
    const string Home = "/home";
    static readonly string About = "/about";

    [Route(Home)]
    public void Index() { }

    [Route(About)] // error CS0182
    public void Info() { }

    [Route("/a")]
    [Route("/b")] // error CS0579
    public void Both() { }
}
