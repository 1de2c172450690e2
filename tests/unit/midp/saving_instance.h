#pragma once

#include "base/os/scratch_folder.h"
#include "midp/rms/record_edits.h"
#include "midp/saves/game_saves.h"
#include "midp/saves/saves_disk.h"
#include "midp/saves/saves_search.h"

namespace softkey::midp::saves_test {

namespace fs = std::filesystem;

inline const SuiteName kSuite{"Softkey", "Fixture"};
inline constexpr std::u16string_view kStore = u"scores";

struct Folder {
    fs::path file() const { return savesFile(path, kSuite); }
    GameSaves saves() const { return {path, {kSuite}}; }

    ScratchFolder scratch;
    fs::path path = scratch.path();
};

// One run of a game.
struct Instance {
    explicit Instance(const Folder& folder) : disk(folder.path, {kSuite}), state(disk.initial()) {}

    void change(const SavesDisk::Plan& plan) { disk.changeStore(state, plan, Time(0)); }
    void create() {
        change([](auto& stores) { return planCreateStore(stores, kStore, StoreAccess::Private, 5); });
    }
    void add(const Bytes& data) {
        change([&](auto& stores) { return planAddRecord(stores, kStore, data, 6); });
    }
    void set(int id, const Bytes& data) {
        change([&](auto& stores) { return planSetRecord(stores, kStore, id, data, 7); });
    }
    std::vector<Bytes> records() const {
        std::vector<Bytes> all;
        if (const Store* store = state.data.stores.find(kStore)) {
            for (const auto& [id, data] : store->records) all.push_back(*data);
        }
        return all;
    }

    SavesDisk disk;
    SuiteSaves state;
};

using Records = std::vector<Bytes>;

inline void save(const Folder& folder, const Records& records) {
    Instance game(folder);
    game.create();
    for (const Bytes& record : records) game.add(record);
}

// A record that says which write made it, all the way through.
inline Bytes numberedRecord(uint32_t number) {
    Bytes data(4 + number * 977 % 9000);
    for (size_t i = 0; i < data.size(); ++i) data[i] = number >> (i % 4 * 8);
    return data;
}

}  // namespace softkey::midp::saves_test
