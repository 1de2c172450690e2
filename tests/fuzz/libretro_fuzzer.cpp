// What a front end can give the core as a state. That is a state's file, whose checksums are put right first, or else
// the way on from a committed state, which is packed and then played. state_fuzzer.cpp changes what a session holds.

#include <zlib.h>

#include "base/archive/state_error.h"
#include "base/byte_reader.h"
#include "base/compression.h"
#include "base/os/files.h"
#include "host/libretro/keyframes.h"
#include "tests/fuzz/fuzz_target.h"
#include "vm/class_library.h"

namespace softkey::fuzz {
namespace {

using namespace std::chrono_literals;
using host::Input;

// docs/reference/states.md gives these.
constexpr size_t kMagicSize = 16;
constexpr size_t kWaySizeAt = 24;

const Bytes& keyframe() {
    static const Bytes kFile = readInput(SOFTKEY_SOURCE_DIR "/tests/fixtures/states-1/form.state");
    return kFile;
}

Bytes withRightChecksums(ByteView input) {
    Bytes file(input.begin(), input.begin() + kMagicSize);
    for (LenientLittleEndianReader reader(input, kMagicSize); !reader.atEnd(); reader.u32()) {
        const ByteView section = reader.take(uint64_t{5} + littleEndianAt(reader.rest(), 1, 4));
        file.insert(file.end(), section.begin(), section.end());
        appendLittleEndian(file, crc32_z(0, section.data(), section.size()), 4);
    }
    return file;
}

Bytes written(const libretro::Moment& moment) {
    Bytes bytes(libretro::writeMoment(moment, {}));
    libretro::writeMoment(moment, bytes);
    return bytes;
}

void followWay(ByteView way) {
    static const auto kGame = host::openGame(SOFTKEY_SOURCE_DIR "/tests/fixtures/states-1/form.jar");
    const Bytes packed = compressed(way);
    Bytes bytes = written({});
    bytes.resize(kWaySizeAt);
    appendLittleEndian(bytes, packed.size(), 4);
    bytes.insert(bytes.end(), packed.begin(), packed.end());
    libretro::Moment moment = libretro::readMoment(bytes);
    moment.keyframe = keyframe();

    host::Session session{host::SessionSetup()};
    libretro::Keyframes keyframes(session);
    // The second time it goes back by a checkpoint.
    for (int visit = 0; visit < 2; ++visit)
        keyframes.goTo(moment, [](int count) { return std::vector<host::PhoneSetup>(count, {kGame}); });
}

}  // namespace

void tryInput(ByteView input) {
    try {
        if (!host::looksLikeState(input)) return followWay(input);
        host::decodeState(withRightChecksums(input));
    } catch (const StateError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    host::State state = host::decodeState(keyframe());
    const Time start = state.summary.time;
    const Bytes moment = written({.inputs = {{start, 1, Input::ofKey(midp::Key::Down, true)},
                                             {start + 20ms, 1, Input::ofPointer(Input::Kind::PointerDown, 30, 40)},
                                             {start + 110ms, 1, Input::ofText("é")}},
                                  .time = start + 150ms,
                                  .controls = {.pads = {{}}}});

    // Its bulk is left out, so that damage falls on the parts that are read.
    state.library = std::make_shared<const vm::ClassLibrary>(compressed(readInput("tests/cli/absent_api.jar")));
    state.session = {1, 2, 3};
    state.summary.phones.front().picture = Bitmap(2, 2);
    return {decompressed(ByteView(moment).subspan(kWaySizeAt + 4), 1 << 20), host::encodeState(state),
            host::encodeState(state, host::StatePacking::Plain)};
}

}  // namespace softkey::fuzz
