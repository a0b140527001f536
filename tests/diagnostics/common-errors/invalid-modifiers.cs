// Members carry modifiers that do not apply to them.
class Service
{
    protected virtual void Start() { }

    private virtual void Stop() { } // error CS0621

    public static virtual void Restart() { } // error CS0112

    public readonly int Port;

    public virtual int Retries; // error CS0106
}
