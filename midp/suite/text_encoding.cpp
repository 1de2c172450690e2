#include "midp/suite/text_encoding.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/iconv_converter.h"
#include "base/text.h"

namespace softkey::midp {
namespace {

using namespace std::string_view_literals;

bool between(unsigned value, unsigned low, unsigned high) {
    return value >= low && value <= high;
}

bool isAsciiLetter(unsigned c) {
    return between(c | 0x20, 'a', 'z');
}

// Each scorer gives the share of the non-ASCII text that is ordinary writing in its encoding.
template <class Judge>
double shareOfCharacters(std::string_view bytes, const char* encoding, Judge isOrdinary) {
    const std::u16string text = u" " + toUtf16(recodeAsUtf8(bytes, encoding)) + u" ";
    int all = 0;
    int ordinary = 0;
    for (size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] < 0x80) continue;
        ++all;
        ordinary += isOrdinary(text[at - 1], text[at], text[at + 1]);
    }
    return all ? static_cast<double>(ordinary) / all : 0;
}

template <class Judge>
double shareOfPairs(std::string_view bytes, Judge isOrdinary) {
    int all = 0;
    int ordinary = 0;
    bool followsSmallLetter = false;
    for (size_t at = 0; at < bytes.size(); ++at) {
        const auto lead = static_cast<uint8_t>(bytes[at]);
        const bool isInWord = std::exchange(followsSmallLetter, between(lead, 'a', 'z'));
        if (lead < 0x80) continue;
        ++all;
        if (++at == bytes.size()) break;
        const auto trail = static_cast<uint8_t>(bytes[at]);
        // One high byte between small letters is an accented letter, though it may also spell a common character.
        ordinary += !(isInWord && between(trail, 'a', 'z')) && isOrdinary(lead, trail);
    }
    return all ? static_cast<double>(ordinary) / all : 0;
}

// Accented letters stand among plain ones, and signs stand alone.
bool isOrdinaryLatin(char16_t before, char16_t c, char16_t after) {
    constexpr std::u16string_view kSigns = u"©®™°€£«»¡¿–—‘’“”…\u00A0";
    if (kSigns.find(c) != std::u16string_view::npos) return before < 0x80 || after < 0x80;
    const bool isLetter = between(c, 0xC0, 0x17F) && c != u'×' && c != u'÷';
    return isLetter && (isAsciiLetter(before) || isAsciiLetter(after) || (before < 0x80 && after < 0x80));
}

bool isOrdinaryCyrillic(char16_t before, char16_t c, char16_t after) {
    const auto isUpper = [](char16_t x) { return between(x, u'А', u'Я') || x == u'Ё' || x == u'І' || x == u'Є'; };
    const auto isLower = [](char16_t x) { return between(x, u'а', u'я') || x == u'ё' || between(x, u'є', u'ї'); };
    if (isAsciiLetter(before) || isAsciiLetter(after)) return false;
    return isLower(c) ? !isUpper(after) : isUpper(c) && !isLower(before);
}

// Korean and Chinese text occupy the same byte ranges, so only the choice of syllables tells them apart.
bool isFrequentHangul(char16_t /*before*/, char16_t c, char16_t /*after*/) {
    constexpr std::u16string_view kFrequent =
        u"가각간개거게결경계고공과관구국그금기나난내너는니다단대더데도동되드들디라래러레로론루류르를리린마만맞매머메"
        u"명모무문물미바박반발방배버법베보부북브블비빌사산삼상새생서선설성세소수스시식신실아안야어업에여역연영오온와요"
        u"용우운원위유으은을음의이인일임입자작장재쟁저적전정제조종주중즈즐지진차천체초최추치카컴코퀴크키타터테토투트티"
        u"파판퍼페포표프플피하학한할함합해험현호화회후";
    return kFrequent.find(c) != std::u16string_view::npos;
}

}  // namespace

std::string narrowText(std::string_view bytes) {
    constexpr std::pair<std::string_view, const char*> kMarks[] = {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                   {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                   {"\xFF\xFE", "UTF-16LE"},
                                                                   {"\xFE\xFF", "UTF-16BE"}};
    for (const auto& [mark, encoding] : kMarks) {
        if (bytes.starts_with(mark)) return narrowText(recodeAsUtf8(bytes.substr(mark.size()), encoding));
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    if (bytes.size() >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return recodeAsUtf8(bytes, "UTF-16LE");
    if (bytes.size() >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return recodeAsUtf8(bytes, "UTF-16BE");
    return std::string(bytes);
}

const char* guessEncoding(std::string_view bytes) {
    if (toUtf8(toUtf16(bytes)) == bytes) return "UTF-8";
    const auto isCommonGb = [](unsigned lead, unsigned trail) {
        return trail >= 0xA1 && (between(lead, 0xB0, 0xD7) || lead == 0xA1 || lead == 0xA3);
    };
    const auto isCommonBig5 = [](unsigned lead, unsigned trail) {
        return (lead == 0xA1 || between(lead, 0xA4, 0xC6)) && (between(trail, 0x40, 0x7E) || trail >= 0xA1);
    };
    const auto isCommonJis = [](unsigned lead, unsigned trail) {
        return (between(lead, 0x81, 0x83) || between(lead, 0x88, 0x98)) && trail >= 0x40;
    };
    // The first wins a tie.
    const std::pair<double, const char*> scores[] = {
        {shareOfCharacters(bytes, "CP1252", isOrdinaryLatin), "CP1252"},
        {shareOfCharacters(bytes, "CP1250", isOrdinaryLatin), "CP1250"},
        {1.5 * shareOfCharacters(bytes, "CP949", isFrequentHangul), "CP949"},
        {shareOfPairs(bytes, isCommonGb), "GB18030"},
        {shareOfCharacters(bytes, "CP1251", isOrdinaryCyrillic), "CP1251"},
        {shareOfPairs(bytes, isCommonJis), "CP932"},
        {shareOfPairs(bytes, isCommonBig5), "CP950"}};
    return std::ranges::max_element(scores, {}, &std::pair<double, const char*>::first)->second;
}

std::string readableText(std::string_view bytes) {
    const std::string narrow = narrowText(bytes);
    return recodeAsUtf8(narrow, guessEncoding(narrow));
}

}  // namespace softkey::midp
