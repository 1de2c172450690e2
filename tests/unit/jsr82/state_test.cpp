#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "base/archive/archive.h"
#include "base/archive/archive_parts.h"
#include "tests/support/piconet.h"

namespace softkey::bluetooth::state_test {
namespace {

using namespace std::chrono_literals;

struct SavedPiconet : testing::Piconet {
    SavedPiconet() : Piconet(2, {.latency = 50ms}) {}

    void serialize(Archive& archive) {
        archive("air", air);
        archive("first", phone(1));
        archive("second", phone(2));
        archive("now", now);
    }
    Bytes save() {
        return Archive::save([this](Archive& archive) { serialize(archive); });
    }
    void load(ByteView bytes) {
        Archive::load(bytes, [this](Archive& archive) { serialize(archive); });
    }
};

}  // namespace

TEST_CASE_FIXTURE(SavedPiconet, "state: a lost link that the stack has yet to hear of is still reported") {
    const Pair ends = connect(1, 2);
    air.setInRange(1, false);
    SavedPiconet loaded;
    loaded.load(save());
    CHECK(loaded.phone(1).channel(ends.client).isOpen());
    loaded.run(kTick);
    CHECK(loaded.phone(1).channel(ends.client).hasEnded());
    CHECK(loaded.phone(2).channel(ends.server).hasEnded());
}

TEST_CASE_FIXTURE(SavedPiconet, "state: values that the radio could not survive are refused") {
    Channel& writer = phone(1).channel(connect(1, 2).client);
    for (int i = 0; i < 2; ++i) {
        writer.write(air.radio(1), Bytes{1, 2, 3});
        writer.flush(air.radio(1));
        run(40ms);
    }
    const Bytes saved = save();
    const ArchiveParts parts = ArchiveParts::split(saved);
    const auto loadWith = [&](const char* place, int64_t value) {
        auto structure = nlohmann::json::parse(parts.structure);
        structure.at(nlohmann::json::json_pointer(place)) = value;
        SavedPiconet().load(ArchiveParts{parts.bulk, structure.dump()}.join());
    };
    CHECK_NOTHROW(loadWith("/second/channels/0/1/readOffset", 3));
    CHECK_THROWS_AS(loadWith("/second/channels/0/1/readOffset", 4), softkey::StateError);
    CHECK_THROWS_AS(loadWith("/second/services/0/1/record/size", 5), softkey::StateError);
    CHECK_THROWS_AS(loadWith("/air/inFlight/0/from", 99), softkey::StateError);
    CHECK_THROWS_AS(loadWith("/air/inFlight/0/kind", int(AirFrame::Kind::Credit)), softkey::StateError);
    CHECK_THROWS_AS(loadWith("/air/stations/0/radio/lastId", INT32_MAX), softkey::StateError);
}

}  // namespace softkey::bluetooth::state_test
