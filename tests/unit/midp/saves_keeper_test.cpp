#include <doctest/doctest.h>

#include "base/os/scratch_folder.h"
#include "midp/saves/game_saves.h"
#include "midp/saves/saves_bytes.h"
#include "midp/saves/saves_keeper.h"

namespace softkey::midp::saves_keeper_test {
namespace {

using namespace std::chrono_literals;

const SavesKey kKey{{"Softkey", "Kept"}};

SaveData withRecords(const std::vector<Bytes>& records) {
    SaveData data;
    const StoreHeader header{static_cast<int32_t>(records.size()) + 1};
    data.stores.apply({StoreChange::Kind::PutHeader, u"scores", header});
    int32_t id = 0;
    for (const Bytes& record : records)
        data.stores.apply({StoreChange::Kind::PutRecord, u"scores", header, ++id, record});
    return data;
}

struct KeptFolder {
    bool holds(const SaveData& data) const { return findSaves(scratch.path(), kKey).contents.data == data; }
    bool hasCopyOf(const SaveData& data) const {
        return std::ranges::any_of(GameSaves(scratch.path(), kKey).copies(),
                                   [&](const GameSaves::Copy& copy) { return readSavesFile(copy.path).data == data; });
    }

    ScratchFolder scratch;
    SavesKeeper keeper{scratch.path(), kKey};
    const SaveData first = withRecords({{1}});
    const SaveData second = withRecords({{2}});
};

TEST_CASE_FIXTURE(KeptFolder, "a keeper writes what is committed, and the next starts from it") {
    keeper.commit({}, 1s);
    CHECK(!findSaves(scratch.path(), kKey).exists);
    keeper.commit(first, 2s);
    CHECK(holds(first));
    keeper.commit(second, 2s + 5ms);
    CHECK(holds(first));
    keeper.finish();
    CHECK(hasCopyOf(second));
    CHECK(SavesKeeper(scratch.path(), kKey).latest() == second);
}

TEST_CASE_FIXTURE(KeptFolder, "a keeper goes from an old save to its replacement in one step") {
    keeper.commit(first, 1s);
    keeper.commit({}, 2s);
    keeper.commit(withRecords({}), 3s);
    CHECK(holds(first));
    keeper.commit(second, 4s);
    CHECK(holds(second));
    keeper.commit({}, 5s);
    keeper.commit({}, 5s + HeldChange::kQuiet);
    CHECK(holds({}));
}

TEST_CASE_FIXTURE(KeptFolder, "after a jump a keeper waits for the next save, and keeps what that replaces") {
    keeper.commit(second, 9s);
    keeper.turnBack(first);
    keeper.commit(first, 1s);
    CHECK(holds(second));
    keeper.commit(withRecords({{3}}), 2s);
    CHECK(holds(withRecords({{3}})));
    CHECK(hasCopyOf(second));
}

TEST_CASE_FIXTURE(KeptFolder, "a keeper keeps a copy of what another instance saved meanwhile") {
    keeper.commit(first, 1s);
    SavesKeeper(scratch.path(), kKey).commit(second, 1s);
    keeper.commit(withRecords({{3}}), 2s);
    CHECK(hasCopyOf(second));
}

TEST_CASE("saves pass through bytes, and broken bytes are refused") {
    SaveData data = withRecords({{1, 2}, {}});
    REQUIRE(data.files.put({"C/game/level.dat", false, 7, Shared<Bytes>(Bytes(40'000, 9))}));
    const Bytes bytes = encodeSaves(data);
    CHECK(decodeSaves(bytes) == data);
    CHECK(!decodeSaves(ByteView(bytes).first(bytes.size() - 1)));
    CHECK(!decodeSaves(encodeSaves(withRecords({Bytes(kSuiteQuota)}))));
    CHECK(decodeSaves({}) == SaveData());
}

TEST_CASE_FIXTURE(KeptFolder, "going back again and again does not push out the saves from before the first time") {
    const auto play = [this](bool goesBack, const SaveData& saved) {
        SavesKeeper keeper(scratch.path(), kKey);
        if (goesBack) keeper.turnBack(withRecords({{0}}));
        keeper.commit(saved, 1s);
        keeper.finish();
    };
    const SaveData progress = withRecords({{100}});
    play(false, progress);
    for (uint8_t attempt = 1; attempt <= 12; ++attempt) play(true, withRecords({{attempt}}));
    CHECK(hasCopyOf(progress));
    CHECK(GameSaves(scratch.path(), kKey).copies().size() <= 12);
}

}  // namespace
}  // namespace softkey::midp::saves_keeper_test
