#include "midp/saves/saves_state.h"

#include "midp/saves/phone_saves.h"
#include "midp/saves/saves_bytes.h"
#include "vm/native/links.h"

namespace softkey::midp {

void SavesState::serialize(Archive& archive) {
    constexpr size_t kMostOtherSuites = 256;
    SuiteSaves& own = suites[PhoneSaves::kOwnSuite];
    Loaded rest;
    Bytes entries;
    if (!archive.isLoading()) {
        entries = encodeSaves(own.data);
        rest.otherSuites = vm::Links::of(archive).vm().service<PhoneSaves>().otherSuites();
        for (const auto& [path, change] : own.heldFiles) rest.heldFiles.push_back(path);
    }
    archive("entries", entries);
    archive("heldFiles", rest.heldFiles);
    archive.list("otherSuites", rest.otherSuites, [&](SuiteName& suite) {
        archive("vendor", suite.vendor);
        archive("name", suite.name);
    });
    archive.require(rest.otherSuites.size() <= kMostOtherSuites, "the game has opened too many others' saves");
    if (!archive.isLoading()) return;
    std::optional<SaveData> data = decodeSaves(entries);
    if (!data) archive.refuse("the saves cannot be read");
    own.data = std::move(*data);
    loaded = std::move(rest);
}

}  // namespace softkey::midp
