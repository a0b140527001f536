namespace System.Text.Unicode;

/// <summary>The most used blocks of Unicode.</summary>
public static class UnicodeRanges
{
    public static UnicodeRange None => new(0, 0);

    public static UnicodeRange All => new(0, 0x10000);

    public static UnicodeRange BasicLatin => new(0, 0x80);

    public static UnicodeRange Latin1Supplement => new(0x80, 0x80);

    public static UnicodeRange LatinExtendedA => new(0x100, 0x80);

    public static UnicodeRange LatinExtendedB => new(0x180, 0xD0);

    public static UnicodeRange GreekandCoptic => new(0x370, 0x90);

    public static UnicodeRange Cyrillic => new(0x400, 0x100);

    public static UnicodeRange Hebrew => new(0x590, 0x70);

    public static UnicodeRange Arabic => new(0x600, 0x100);

    public static UnicodeRange GeneralPunctuation => new(0x2000, 0x70);

    public static UnicodeRange CjkSymbolsandPunctuation => new(0x3000, 0x40);

    public static UnicodeRange Hiragana => new(0x3040, 0x60);

    public static UnicodeRange Katakana => new(0x30A0, 0x60);

    public static UnicodeRange CjkUnifiedIdeographs => new(0x4E00, 0x5200);

    public static UnicodeRange HangulSyllables => new(0xAC00, 0x2BB0);
}
