#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "base/archive/archive_parts.h"
#include "base/os/files.h"
#include "host/core/session/session.h"

namespace softkey::testing {

// A committed state, NAME.state, whose phones all run the NAME.jar beside it.
struct StateFixture {
    explicit StateFixture(const std::filesystem::path& stem)
        : stem(stem.string()),
          state(host::decodeState(readFile(this->stem + ".state", 16 << 20))),
          phones(state.summary.phones.size(), {host::openGame(this->stem + ".jar")}) {}

    std::string stem;
    host::State state;
    std::vector<host::PhoneSetup> phones;
};

// Those of every version of the format. The program must be given SOFTKEY_SOURCE_DIR.
inline const std::vector<StateFixture>& stateFixtures() {
    static const auto kFixtures = [] {
        std::set<std::filesystem::path> stems;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(SOFTKEY_SOURCE_DIR "/tests/fixtures")) {
            std::filesystem::path path = entry.path();
            const bool isOurs = path.parent_path().filename().string().starts_with("states-");
            if (isOurs && path.extension() == ".state") stems.insert(path.replace_extension());
        }
        return std::vector<StateFixture>(stems.begin(), stems.end());
    }();
    return kFixtures;
}

// A state's session, taken apart so that it can be looked into and changed.
struct OpenedState {
    explicit OpenedState(host::State whole) : state(std::move(whole)) {
        const ArchiveParts parts = ArchiveParts::split(state.session);
        bulk.assign(parts.bulk.begin(), parts.bulk.end());
        root = nlohmann::json::parse(parts.structure);
    }

    host::State closed() const { return {state.summary, state.library, ArchiveParts{bulk, root.dump()}.join()}; }
    // The bytes that a value such as {"at": 0, "size": 8} stands for.
    std::span<uint8_t> bulkOf(const nlohmann::json& piece) {
        return std::span(bulk).subspan(piece["at"], piece["size"]);
    }

    host::State state;
    Bytes bulk;
    nlohmann::json root;
};

}  // namespace softkey::testing
