// Readonly fields and a get-only property are assigned outside their constructors.
class Connection
{
    static readonly int limit = 4;
    readonly string host;
    public int Port { get; }

    public Connection()
    {
        host = "local";
        Port = 80;
        limit = 8; // error CS0198
    }

    public void Redirect()
    {
        host = "remote"; // error CS0191
        Port = 8080; // error CS0200
    }
}
