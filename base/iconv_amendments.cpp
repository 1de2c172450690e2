#include "base/iconv_amendments.h"

#include <algorithm>

namespace softkey {
namespace {

// Consecutive codes, of one byte or two, that stand for consecutive characters.
struct Amendment {
    enum Use { BothWays, OnlyEncoding, BadBytes, AbsentCharacters };

    std::string_view encoding;
    uint16_t code;
    char16_t character;
    int count = 1;
    Use use = BothWays;
};

constexpr Amendment kAmendments[] = {
    {"GBK", 0x80, u'€'},

    {"CP932", 0x8160, u'～'},
    {"CP932", 0x8161, u'∥'},
    {"CP932", 0x817C, u'－'},
    {"CP932", 0x8191, u'￠', 2},
    {"CP932", 0x81CA, u'￢'},
    {"CP932", 0x8754, u'Ⅰ', 10},
    {"CP932", 0x8782, u'№'},
    {"CP932", 0x8784, u'℡'},
    {"CP932", 0x878A, u'㈱'},
    {"CP932", 0x5C, u'¥', 1, Amendment::OnlyEncoding},
    {"CP932", 0x7E, u'‾', 1, Amendment::OnlyEncoding},
    {"CP932", 0x815C, u'—', 1, Amendment::OnlyEncoding},
    {"CP932", 0xFD, 0, 3, Amendment::BadBytes},

    {"CP949", 0xC9, 0, 1, Amendment::BadBytes},
    {"CP949", 0xFE, 0, 1, Amendment::BadBytes},
    {"CP949", 0, 0xE000, 188, Amendment::AbsentCharacters},

    {"CP950", 0x80, 0x80},
    {"CP950", 0xC6A1, 0xF6B1, 94},
    {"CP950", 0xC740, 0xF70F, 63},
    {"CP950", 0xC7A1, 0xF74E, 94},
    {"CP950", 0xC840, 0xF7AC, 63},
    {"CP950", 0xC8A1, 0xF7EB, 94},
    {"CP950", 0x81, 0, 32, Amendment::BadBytes},
    {"CP950", 0xFA, 0, 5, Amendment::BadBytes},
    {"CP950", 0, u'¥', 1, Amendment::AbsentCharacters},
    {"CP950", 0, 0xE000, 5809, Amendment::AbsentCharacters},

    {"EUC-JP", 0x80, 0x80, 14},
    {"EUC-JP", 0x90, 0x90, 16},
    {"EUC-JP", 0xF5, 0, 10, Amendment::BadBytes},
    {"EUC-JP", 0, 0xE000, 1880, Amendment::AbsentCharacters},
};

}  // namespace

bool hasAmendments(std::string_view encoding) {
    return std::ranges::count(kAmendments, encoding, &Amendment::encoding) > 0;
}

std::optional<AmendedCharacter> amendDecoding(std::string_view encoding, ByteView bytes) {
    for (const Amendment& each : kAmendments) {
        const size_t length = each.code > 0xFF ? 2 : 1;
        if (bytes.size() < length) continue;
        const int index = (length == 2 ? bytes[0] << 8 | bytes[1] : bytes[0]) - each.code;
        if (index < 0 || index >= each.count || each.encoding != encoding) continue;
        if (each.use == Amendment::BothWays) return {{static_cast<char16_t>(each.character + index), length}};
        if (each.use == Amendment::BadBytes) return {{u'\uFFFD', length}};
    }
    return std::nullopt;
}

std::optional<Bytes> amendEncoding(std::string_view encoding, char16_t character) {
    for (const Amendment& each : kAmendments) {
        const int index = character - each.character;
        if (index < 0 || index >= each.count || each.use == Amendment::BadBytes || each.encoding != encoding) continue;
        const int code = each.use == Amendment::AbsentCharacters ? '?' : each.code + index;
        const auto low = static_cast<uint8_t>(code);
        return code > 0xFF ? Bytes{static_cast<uint8_t>(code >> 8), low} : Bytes{low};
    }
    return std::nullopt;
}

}  // namespace softkey
