#include "vm/cldc/encoding.h"

#include <algorithm>
#include <bit>

#include "base/text.h"
#include "vm/native/java_error.h"

namespace softkey::vm::cldc {
namespace {

struct EncodingNames {
    const char* iconvName;
    // In lower case, without punctuation, and between spaces.
    std::string_view aliases;
};

// Phones took the East Asian names for the Windows supersets that their games' text was written in.
// Readers in states hold the numbers of these rows, so a new one goes last.
constexpr EncodingNames kEncodings[] = {
    {"ISO-8859-1", " iso88591 88591 latin1 isolatin1 l1 cp819 "},
    {"UTF-8", " utf8 "},
    {"UTF-16", " utf16 unicode unicodebig ucs2 iso10646ucs2 "},
    {"UTF-16BE", " utf16be unicodebigunmarked "},
    {"UTF-16LE", " utf16le unicodelittleunmarked "},
    {"ASCII", " usascii ascii iso646us "},
    {"GBK", " gbk gb2312 euccn cp936 ms936 "},
    {"GB18030", " gb18030 "},
    {"CP950", " big5 cp950 ms950 "},
    {"CP932", " shiftjis sjis cp932 ms932 windows31j "},
    {"EUC-JP", " eucjp "},
    {"CP949", " euckr ksc5601 ksc56011987 cp949 ms949 "},
    {"CP1250", " windows1250 cp1250 "},
    {"CP1251", " windows1251 cp1251 win1251 "},
    {"CP1252", " windows1252 cp1252 "},
    {"CP1253", " windows1253 cp1253 "},
    {"CP1254", " windows1254 cp1254 "},
    {"CP1255", " windows1255 cp1255 "},
    {"CP1256", " windows1256 cp1256 "},
    {"CP1257", " windows1257 cp1257 "},
    {"CP1258", " windows1258 cp1258 "},
    {"CP874", " windows874 tis620 "},
    {"CP866", " cp866 ibm866 "},
    {"KOI8-R", " koi8r "},
    {"ISO-8859-2", " iso88592 latin2 "},
    {"ISO-8859-5", " iso88595 "},
    {"ISO-8859-7", " iso88597 "},
    {"ISO-8859-9", " iso88599 "},
    {"ISO-8859-15", " iso885915 "},
};

constexpr char16_t kReplacementCharacter = 0xfffd;

const char* iconvNameOf(Encoding encoding) {
    const auto index = static_cast<size_t>(encoding);
    if (index >= std::size(kEncodings)) throw IllegalArgumentError("no such encoding");
    return kEncodings[index].iconvName;
}

bool isUtf16(Encoding encoding) {
    return encoding >= Encoding::Utf16 && encoding <= Encoding::Utf16Le;
}

// Phones also read what writeUTF wrote: NUL in two bytes, and each surrogate in three.
Decoded decodeLenientUtf8(ByteView bytes) {
    Decoded decoded{{}, bytes.size()};
    decoded.text.reserve(bytes.size());
    for (size_t at = 0; at < bytes.size();) {
        const size_t start = at;
        const int length = std::countl_one(bytes[at]);
        char32_t code = bytes[at++] & 0x7f >> length;
        int missing = length >= 2 && length <= 4 ? length - 1 : 0;
        for (; missing > 0 && at < bytes.size() && bytes[at] >> 6 == 2; --missing)
            code = code << 6 | (bytes[at++] & 63);
        if (missing > 0 && at == bytes.size()) decoded.wholeLength = start;
        if (missing > 0 || length == 1 || length > 4 || code > 0x10ffff) code = kReplacementCharacter;
        if (code > 0xffff) {
            decoded.text += static_cast<char16_t>(0xd7c0 + (code >> 10));
            code = 0xdc00 + (code & 0x3ff);
        }
        decoded.text += static_cast<char16_t>(code);
    }
    return decoded;
}

// Not through iconv, which refuses the lone surrogates that Java text may hold.
Decoded decodeUtf16Units(Encoding encoding, ByteView bytes) {
    Decoded decoded{{}, bytes.size() / 2 * 2};
    size_t at = 0;
    int high = encoding == Encoding::Utf16Le ? 1 : 0;
    if (encoding == Encoding::Utf16 && bytes.size() >= 2 && (bytes[0] ^ bytes[1]) == 1 && bytes[0] >= 0xfe) {
        high = bytes[0] == 0xff ? 1 : 0;
        at = 2;
    }
    for (; at < decoded.wholeLength; at += 2) {
        decoded.text += static_cast<char16_t>(bytes[at + high] << 8 | bytes[at + 1 - high]);
    }
    if (at < bytes.size()) decoded.text += kReplacementCharacter;
    return decoded;
}

Bytes encodeUtf16Units(Encoding encoding, std::u16string_view text) {
    Bytes bytes;
    if (encoding == Encoding::Utf16 && !text.empty()) bytes = {0xfe, 0xff};
    const int firstShift = encoding == Encoding::Utf16Le ? 0 : 8;
    for (const char16_t unit : text) {
        bytes.push_back(unit >> firstShift);
        bytes.push_back(unit >> (8 - firstShift));
    }
    return bytes;
}

}  // namespace

std::optional<Encoding> findEncoding(std::string_view name) {
    std::string key = asciiLower(name);
    std::erase_if(key, [](char character) { return character == '-' || character == '_' || character == ' '; });
    key = " " + key + " ";
    const auto* found = std::ranges::find_if(
        kEncodings, [&](const EncodingNames& names) { return names.aliases.find(key) != std::string_view::npos; });
    if (found == std::end(kEncodings)) return std::nullopt;
    return static_cast<Encoding>(found - kEncodings);
}

Decoded decodeText(Encoding encoding, ByteView bytes) {
    if (encoding == Encoding::Latin1) return {{bytes.begin(), bytes.end()}, bytes.size()};
    if (encoding == Encoding::Utf8) return decodeLenientUtf8(bytes);
    return isUtf16(encoding) ? decodeUtf16Units(encoding, bytes) : decodeWithIconv(iconvNameOf(encoding), bytes);
}

Bytes encodeText(Encoding encoding, std::u16string_view text) {
    const bool sameAsUnicode = encoding <= Encoding::Utf8 && std::ranges::all_of(text, [&](char16_t unit) {
                                   return unit < (encoding == Encoding::Latin1 ? 0x100 : 0x80);
                               });
    if (sameAsUnicode) return {text.begin(), text.end()};
    return isUtf16(encoding) ? encodeUtf16Units(encoding, text) : encodeWithIconv(iconvNameOf(encoding), text);
}

}  // namespace softkey::vm::cldc
