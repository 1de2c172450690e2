#include "vm/cldc/letter_case.h"
#include "vm/cldc/natives.h"

namespace softkey::vm::cldc {
namespace {

using Text = std::u16string_view;

int32_t lengthOf(Text text) {
    return static_cast<int32_t>(text.size());
}

Text textRange(Vm& vm, std::span<const char16_t> characters, int64_t offset, int64_t count) {
    if (offset < 0 || count < 0 || offset + count > static_cast<int64_t>(characters.size())) {
        throw StringIndexError("begin " + std::to_string(offset) + ", end " + std::to_string(offset + count) +
                               ", length " + std::to_string(characters.size()));
    }
    chargeForCharacters(vm, count);
    return {characters.data() + offset, static_cast<size_t>(count)};
}

// Games compare strings with ==, so an operation that changes nothing gives back the same object.
Ref sameOrNew(Vm& vm, Ref self, Text text, Text result) {
    return result == text ? self : vm.newString(result);
}

template <class Mapping>
Ref mapCharacters(Vm& vm, Ref self, Mapping mapping) {
    const Text text = vm.stringValue(self);
    chargeForCharacters(vm, text.size());
    std::u16string result(text);
    std::ranges::transform(result, result.begin(), mapping);
    return sameOrNew(vm, self, text, result);
}

void getChars(Vm& vm, Text text, int32_t begin, int32_t end, std::span<char16_t> destination, int32_t offset) {
    const Text part = textRange(vm, text, begin, int64_t{end} - begin);
    std::ranges::copy(part, slice(destination, offset, lengthOf(part)).begin());
}

int32_t compareText(Vm& vm, Text text, Text other) {
    const auto [mine, theirs] = std::ranges::mismatch(text, other);
    chargeForCharacters(vm, mine - text.begin());
    return mine == text.end() || theirs == other.end() ? lengthOf(text) - lengthOf(other) : *mine - *theirs;
}

bool regionMatches(Vm& vm, Text text, bool ignoreCase, int32_t offset, Text other, int32_t otherOffset,
                   int32_t length) {
    if (offset < 0 || otherOffset < 0 || length > lengthOf(text) - offset || length > lengthOf(other) - otherOffset) {
        return false;
    }
    int32_t same = 0;
    for (; same < length; ++same) {
        const char16_t a = text[offset + same];
        const char16_t b = other[otherOffset + same];
        if (a != b && !(ignoreCase && toUpperCase(a) == toUpperCase(b))) break;
    }
    chargeForCharacters(vm, same);
    return same >= length;
}

int32_t hashOfText(Vm& vm, Text text) {
    chargeForCharacters(vm, text.size());
    uint32_t hash = 0;
    for (const char16_t character : text) hash = 31 * hash + character;
    return static_cast<int32_t>(hash);
}

int32_t indexOfCharacter(Vm& vm, Text text, int32_t character, int32_t from) {
    const int32_t start = std::clamp(from, 0, lengthOf(text));
    const auto found = std::find(text.begin() + start, text.end(), character);
    chargeForCharacters(vm, found - text.begin() - start);
    return found == text.end() ? -1 : static_cast<int32_t>(found - text.begin());
}

int32_t lastIndexOfCharacter(Vm& vm, Text text, int32_t character, int32_t from) {
    const int32_t start = std::clamp(from, -1, lengthOf(text) - 1);
    int32_t index = start;
    while (index >= 0 && text[index] != character) --index;
    chargeForCharacters(vm, start - index);
    return index;
}

// Knuth, Morris and Pratt's search, since the plain one could take minutes over a long, repetitive part.
size_t findLongPart(Text text, Text part, size_t start) {
    std::vector<uint32_t> borders(part.size());
    const auto extend = [&](uint32_t matched, char16_t next) {
        while (matched > 0 && part[matched] != next) matched = borders[matched - 1];
        return part[matched] == next ? matched + 1 : 0;
    };
    for (size_t i = 1; i < part.size(); ++i) borders[i] = extend(borders[i - 1], part[i]);
    uint32_t matched = 0;
    for (size_t i = start; i < text.size(); ++i) {
        matched = extend(matched, text[i]);
        if (matched == part.size()) return i + 1 - matched;
    }
    return Text::npos;
}

int32_t indexOfText(Vm& vm, Text text, Text part, int32_t from) {
    constexpr size_t kShortPart = 32;
    const size_t start = std::clamp(from, 0, lengthOf(text));
    const size_t found = part.size() <= kShortPart ? text.find(part, start) : findLongPart(text, part, start);
    chargeForCharacters(vm, std::min(found, text.size()) - start + part.size());
    return found == Text::npos ? -1 : static_cast<int32_t>(found);
}

Ref substring(Vm& vm, Ref self, int32_t begin, int32_t end) {
    const Text text = vm.stringValue(self);
    const Text part = textRange(vm, text, begin, int64_t{end} - begin);
    return part.size() == text.size() ? self : vm.newString(part);
}

Ref concatenate(Vm& vm, Ref self, Text suffix) {
    if (suffix.empty()) return self;
    std::u16string joined(vm.stringValue(self));
    joined += suffix;
    chargeForCharacters(vm, joined.size());
    return vm.newString(joined);
}

Ref trimText(Vm& vm, Ref self) {
    const Text text = vm.stringValue(self);
    chargeForCharacters(vm, text.size());
    Text rest = text;
    while (!rest.empty() && rest.front() <= ' ') rest.remove_prefix(1);
    while (!rest.empty() && rest.back() <= ' ') rest.remove_suffix(1);
    return sameOrNew(vm, self, text, rest);
}

int32_t putText(Vm& vm, std::optional<Text> given, std::span<char16_t> destination, int32_t offset) {
    const Text text = given.value_or(u"null");
    const int64_t end = int64_t{offset} + lengthOf(text);
    if (offset >= 0 && end <= static_cast<int64_t>(destination.size())) {
        chargeForCharacters(vm, text.size());
        std::ranges::copy(text, destination.begin() + offset);
    }
    return static_cast<int32_t>(end);
}

}  // namespace

void bindStrings(NativeTable& natives) {
    natives.in("java/lang/String")
        .bind<getChars>("getChars")
        .bind<compareText>("compareTo")
        .bind<regionMatches>("regionMatches")
        .bind<hashOfText>("computeHash")
        .bind<indexOfCharacter>("indexOf")
        .bind<lastIndexOfCharacter>("lastIndexOf")
        .bind<indexOfText>("indexOf")
        .bind<substring>("substring")
        .bind<concatenate>("concat")
        .bind<trimText>("trim")
        .bind("sameText", [](Vm& vm, Text text,
                             Text other) { return text.size() == other.size() && compareText(vm, text, other) == 0; })
        .bind("replace",
              [](Vm& vm, Ref self, char16_t from, char16_t to) {
                  return mapCharacters(vm, self,
                                       [=](char16_t character) { return character == from ? to : character; });
              })
        .bind("toLowerCase", [](Vm& vm, Ref self) { return mapCharacters(vm, self, toLowerCase); })
        .bind("toUpperCase", [](Vm& vm, Ref self) { return mapCharacters(vm, self, toUpperCase); })
        .bind("valueOf", [](Vm& vm, char16_t character) { return vm.newString(Text(&character, 1)); })
        .bind("valueOf", [](Vm& vm, std::span<const char16_t> characters, int32_t offset,
                            int32_t count) { return textRange(vm, characters, offset, count); })
        .bind("copy", [](Vm& vm, std::span<const char16_t> characters, int32_t offset, int32_t count) {
            return newArrayOf<char16_t>(vm, textRange(vm, characters, offset, count));
        });
    natives.in("java/lang/StringBuffer").bind<putText>("put");
    natives.in("java/lang/Character")
        .bind<isLowerCase>("isLowerCase")
        .bind<toLowerCase>("toLowerCase")
        .bind<toUpperCase>("toUpperCase");
}

}  // namespace softkey::vm::cldc
