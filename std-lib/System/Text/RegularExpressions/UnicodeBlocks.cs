namespace System.Text.RegularExpressions;

/// <summary>The blocks of Unicode that a pattern can name, as in <c>\p{IsGreek}</c>.</summary>
internal static class UnicodeBlocks
{
    // Where each block starts, and its names. One with no name only ends the block before it.
    private const string Starts =
        "0000 BasicLatin;0080 Latin-1Supplement;0100 LatinExtended-A;0180 LatinExtended-B;0250 IPAExtensions;"
        + "02B0 SpacingModifierLetters;0300 CombiningDiacriticalMarks;0370 Greek GreekandCoptic;0400 Cyrillic;"
        + "0500 CyrillicSupplement;0530 Armenian;0590 Hebrew;0600 Arabic;0700 Syriac;0750;0780 Thaana;07C0;"
        + "0900 Devanagari;0980 Bengali;0A00 Gurmukhi;0A80 Gujarati;0B00 Oriya;0B80 Tamil;0C00 Telugu;0C80 Kannada;"
        + "0D00 Malayalam;0D80 Sinhala;0E00 Thai;0E80 Lao;0F00 Tibetan;1000 Myanmar;10A0 Georgian;1100 HangulJamo;"
        + "1200 Ethiopic;1380;13A0 Cherokee;1400 UnifiedCanadianAboriginalSyllabics;1680 Ogham;16A0 Runic;"
        + "1700 Tagalog;1720 Hanunoo;1740 Buhid;1760 Tagbanwa;1780 Khmer;1800 Mongolian;18B0;1900 Limbu;1950 TaiLe;"
        + "1980;19E0 KhmerSymbols;1A00;1D00 PhoneticExtensions;1D80;1E00 LatinExtendedAdditional;1F00 GreekExtended;"
        + "2000 GeneralPunctuation;2070 SuperscriptsandSubscripts;20A0 CurrencySymbols;"
        + "20D0 CombiningDiacriticalMarksforSymbols CombiningMarksforSymbols;2100 LetterlikeSymbols;2150 NumberForms;"
        + "2190 Arrows;2200 MathematicalOperators;2300 MiscellaneousTechnical;2400 ControlPictures;"
        + "2440 OpticalCharacterRecognition;2460 EnclosedAlphanumerics;2500 BoxDrawing;2580 BlockElements;"
        + "25A0 GeometricShapes;2600 MiscellaneousSymbols;2700 Dingbats;27C0 MiscellaneousMathematicalSymbols-A;"
        + "27F0 SupplementalArrows-A;2800 BraillePatterns;2900 SupplementalArrows-B;"
        + "2980 MiscellaneousMathematicalSymbols-B;2A00 SupplementalMathematicalOperators;"
        + "2B00 MiscellaneousSymbolsandArrows;2C00;2E80 CJKRadicalsSupplement;2F00 KangxiRadicals;2FE0;"
        + "2FF0 IdeographicDescriptionCharacters;3000 CJKSymbolsandPunctuation;3040 Hiragana;30A0 Katakana;"
        + "3100 Bopomofo;3130 HangulCompatibilityJamo;3190 Kanbun;31A0 BopomofoExtended;31C0;"
        + "31F0 KatakanaPhoneticExtensions;3200 EnclosedCJKLettersandMonths;3300 CJKCompatibility;"
        + "3400 CJKUnifiedIdeographsExtensionA;4DC0 YijingHexagramSymbols;4E00 CJKUnifiedIdeographs;A000 YiSyllables;"
        + "A490 YiRadicals;A4D0;AC00 HangulSyllables;D7B0;D800 HighSurrogates;DB80 HighPrivateUseSurrogates;"
        + "DC00 LowSurrogates;E000 PrivateUse PrivateUseArea;F900 CJKCompatibilityIdeographs;"
        + "FB00 AlphabeticPresentationForms;FB50 ArabicPresentationForms-A;FE00 VariationSelectors;FE10;"
        + "FE20 CombiningHalfMarks;FE30 CJKCompatibilityForms;FE50 SmallFormVariants;FE70 ArabicPresentationForms-B;"
        + "FF00 HalfwidthandFullwidthForms;FFF0 Specials;10000";

    public static (char First, char Last)? Find(string name)
    {
        string[][] blocks = Array.ConvertAll(Starts.Split(';'), block => block.Split(' '));
        int index = name is ['I', 's', .. string bare] ? Array.FindIndex(blocks, block => block.IndexOf(bare) > 0) : -1;
        return index < 0 ? null : ((char)StartOf(index), (char)(StartOf(index + 1) - 1));

        int StartOf(int block) => Convert.ToInt32(blocks[block][0], 16);
    }
}
