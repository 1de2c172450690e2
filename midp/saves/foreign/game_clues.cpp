#include "midp/saves/foreign/game_clues.h"

#include <algorithm>

#include "base/text.h"
#include "midp/suite/suite.h"
#include "midp/suite/text_encoding.h"
#include "vm/classfile/class_file.h"

namespace softkey::midp {
namespace {

std::string comparableName(std::string_view name) {
    return asciiLower(trim(withoutForbidden(name)));
}

void addTextsOfClass(const Jar& jar, const std::string& name, std::set<std::u16string>& texts) {
    try {
        const vm::ClassFile file(jar.readClass(name).value_or(Bytes{}));
        for (unsigned index = 1; index < file.constantCount(); ++index) {
            if (file.constant(index).tag != vm::ConstantTag::String) continue;
            std::u16string text = fromModifiedUtf8(file.string(index));
            if (!text.empty() && text.size() <= kLongestStoreName) texts.insert(std::move(text));
        }
    } catch (const std::exception&) {
        // A damaged class gives no clues.
        return;
    }
}

}  // namespace

std::string withoutForbidden(std::string_view name) {
    std::string plain(name);
    std::erase_if(plain, [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; });
    return plain;
}

std::u16string numberAtEnd(const std::u16string& name) {
    return name.substr(name.find_last_not_of(u"0123456789") + 1);
}

bool GameClues::isCalled(std::string_view name) const {
    const std::string wanted = comparableName(readableText(name));
    if (wanted.empty()) return false;
    return wanted == comparableName(firstMidlet) ||
           std::ranges::any_of(names, [&](const SuiteName& each) { return wanted == comparableName(each.name); });
}

bool GameClues::mentions(const std::u16string& store) const {
    return texts.contains(store) || texts.contains(store.substr(0, store.size() - numberAtEnd(store).size()));
}

GameClues cluesOf(const Suite& suite, const SavesKey& key) {
    GameClues clues{{key.own, key.claimed, key.former}, suite.midlets.front().name};
    for (const std::string& name : suite.jar->classNames()) addTextsOfClass(*suite.jar, name, clues.texts);
    for (const std::string& path : suite.jar->resourcePaths()) {
        for (const std::u16string& spelling : {toUtf16(path), toUtf16("/" + path)}) {
            if (clues.texts.contains(spelling)) clues.paths.insert(spelling);
        }
    }
    return clues;
}

}  // namespace softkey::midp
