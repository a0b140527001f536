unsafe struct Packet
{
    public fixed short Data[]; // error CS0443
}
