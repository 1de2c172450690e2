// Takes the input as a list of changes to a committed state: to its structure, its bulk and its class library. What
// still loads is then played, heard, saved and rewound.

#include <zlib.h>

#include <random>

#include "base/byte_reader.h"
#include "base/compression.h"
#include "midp/graphics/surface.h"
#include "tests/fuzz/fuzz_target.h"
#include "tests/support/state_fixtures.h"
#include "vm/class_library.h"

namespace softkey::fuzz {
namespace {

using Json = nlohmann::json;
using Choices = LenientLittleEndianReader;

// The values of a state, sorted by their tags, so that a rare field is changed as often as a common one.
struct Target {
    explicit Target(const testing::StateFixture& fixture) : fixture(fixture), opened(fixture.state) {
        std::map<std::string, std::vector<Json::json_pointer>> byTag;
        gather(opened.root, Json::json_pointer(), "", byTag);
        for (auto& [tag, places] : byTag) fields.push_back(std::move(places));
        for (const Json& type : opened.root["phones"][0]["machine"]["classes"]) {
            if (type["library"] == 1) libraryClasses.push_back(type["name"].get<std::string>() + ".class");
        }
    }

    static void gather(const Json& node, const Json::json_pointer& place, const std::string& tag,
                       std::map<std::string, std::vector<Json::json_pointer>>& byTag) {
        if (!place.empty()) byTag[tag].push_back(place);
        if (!node.is_structured() || (node.contains("at") && node.contains("size"))) return;
        for (const auto& [key, child] : node.items()) {
            gather(child, place / key, tag + '.' + (node.is_array() ? "" : key), byTag);
        }
    }

    const testing::StateFixture& fixture;
    testing::OpenedState opened;
    std::vector<std::vector<Json::json_pointer>> fields;
    std::vector<std::string> libraryClasses;
};

template <class Items>
const auto& pick(Choices& choices, const Items& items) {
    return items[choices.u16() % std::size(items)];
}

int64_t changedNumber(Choices& choices, int64_t old) {
    // The last three are the bits of a float: infinity, NaN and the largest.
    constexpr int64_t kEdges[] = {0,         1,         -1,         255,        65535,
                                  INT32_MAX, INT32_MIN, UINT32_MAX, 1LL << 33,  1LL << 58,
                                  INT64_MAX, INT64_MIN, 0x7F800000, 0x7FC00000, 0x7F7FFFFF};
    const auto bits = static_cast<uint64_t>(old);
    switch (choices.u8() % 4) {
        case 0: return pick(choices, kEdges);
        case 1: return static_cast<int64_t>(bits + choices.s8() % 4);
        case 2: return static_cast<int64_t>(bits ^ uint64_t{1} << choices.u8() % 32);
        default: return choices.u8();
    }
}

void changeBulk(Choices& choices, testing::OpenedState& state, Json& piece) {
    const std::span<uint8_t> bytes = state.bulkOf(piece);
    if (bytes.empty()) return;
    const size_t width = std::min<size_t>(size_t{1} << choices.u8() % 3, bytes.size());
    if (choices.u8() % 8 == 0) {
        piece["size"] = choices.u16() % bytes.size() / width * width;
        return;
    }
    uint8_t* const place = &bytes[choices.u32() % (bytes.size() / width) * width];
    int64_t number = 0;
    std::memcpy(&number, place, width);
    number = changedNumber(choices, number);
    std::memcpy(place, &number, width);
}

void changeField(Choices& choices, const Target& target, testing::OpenedState& state) {
    const auto& places = pick(choices, target.fields);
    const Json::json_pointer& place = pick(choices, places);
    if (!state.root.contains(place)) return;
    Json& node = state.root[place];
    const int how = choices.u8() % 16;
    if (how == 0) {
        node = nullptr;
    } else if (how < 4 || node.is_string()) {
        node = target.opened.root[pick(choices, places)];
    } else if (node.is_number()) {
        node = changedNumber(choices, node);
    } else if (node.contains("at") && node.contains("size")) {
        changeBulk(choices, state, node);
    } else if (node.is_array() && !node.empty()) {
        const size_t index = choices.u16() % node.size();
        if (how % 3 == 0) node.push_back(Json(node[index]));
        if (how % 3 == 1) std::swap(node[index], node.back());
        if (how % 3 == 2) node.erase(index);
    }
}

// The library's JAR holds its classes as they are, so a byte can be changed in place if its checksum is too.
void changeLibrary(Choices& choices, const Target& target, host::State& state) {
    const std::optional<Bytes> file = state.library->classes().read(pick(choices, target.libraryClasses));
    if (!file) return;
    Bytes changed = *file;
    uint8_t& byte = changed[choices.u16() % changed.size()];
    byte = changedNumber(choices, byte);
    std::string jar(asText(state.library->jar()));
    const auto checksumOf = [](const Bytes& bytes) {
        Bytes checksum;
        appendLittleEndian(checksum, crc32_z(0, bytes.data(), bytes.size()), sizeof(uint32_t));
        return checksum;
    };
    const auto replace = [&jar](const Bytes& from, const Bytes& to) {
        for (size_t at = 0; (at = jar.find(asText(from), at)) != jar.npos; at += to.size()) {
            jar.replace(at, from.size(), asText(to));
        }
    };
    replace(*file, changed);
    replace(checksumOf(*file), checksumOf(changed));
    state.library = std::make_shared<const vm::ClassLibrary>(compressed(asBytes(jar)));
}

void play(host::Session& session) {
    using namespace std::chrono_literals;
    session.listen();
    const host::Session::Checkpoint checkpoint = session.checkpoint();
    for (const bool isDown : {true, false}) {
        for (int phone = 1; phone <= session.phoneCount(); ++phone) {
            session.send(phone, host::Input::ofKey(midp::Key::Fire, isDown));
            session.phone(phone).logThreads();
            session.phone(phone).picture().scaledPicture();
            session.network().phoneStatus(phone);
        }
        session.runUntil(session.now() + 40ms);
    }
    host::encodeState(session.saveState(), host::StatePacking::Plain);
    session.restore(checkpoint);
    session.step();
}

}  // namespace

void tryInput(ByteView input) {
    constexpr int kMostChanges = 6;
    static const std::vector<Target> kTargets(testing::stateFixtures().begin(), testing::stateFixtures().end());
    Choices choices(input);
    const Target& target = pick(choices, kTargets);
    testing::OpenedState opened = target.opened;
    for (int change = 0; change < kMostChanges && !choices.atEnd(); ++change) {
        if (choices.u8() % 16 == 0) {
            changeLibrary(choices, target, opened.state);
        } else {
            changeField(choices, target, opened);
        }
    }
    try {
        host::Session session{host::SessionSetup()};
        session.loadState(opened.closed(), target.fixture.phones);
        play(session);
    } catch (const StateError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    std::mt19937 random(1);
    std::vector<Bytes> inputs(300, Bytes(12));
    for (Bytes& input : inputs) std::ranges::generate(input, std::ref(random));
    return inputs;
}

}  // namespace softkey::fuzz
