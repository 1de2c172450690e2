#include "base/missing_library.h"
#include "base/strict_math.h"
#include "base/text.h"
#include "midp/asset_listener.h"
#include "midp/media/formats/tones.h"
#include "midp/media/playback.h"
#include "midp/media/sound.h"

namespace softkey::midp {
namespace {

using std::chrono::microseconds;
using vm::Vm;

constexpr Time kClipByteCost{10};
// Opening a decoder or a synthesiser is real work for the PC.
constexpr Time kVoiceCost = microseconds(200);

Time mediaTime(int64_t micros) {
    // Longer than any clip, and short enough not to overflow.
    constexpr auto kLimit = std::chrono::duration_cast<microseconds>(2 * Clip::kMaxLength);
    return std::clamp(microseconds(micros), microseconds(0), kLimit);
}

int64_t inMicros(Time time) {
    return std::chrono::round<microseconds>(time).count();
}

void loadCharged(Vm& vm, Playback& playback, ClipSource source) {
    ClipPointer clip = source.read();
    vm.charge(kClipByteCost * int64_t(clip->info().bytes + clip->info().steps));
    playback.load(vm, std::move(source), std::move(clip));
}

void loadUncharged(Vm& vm, Playback& playback, const ClipSource& source) {
    playback.load(vm, source, source.read());
}

// Games wait for a sound's events even when it cannot be played, so silence takes its place.
std::optional<std::string> loadAnything(Vm& vm, Playback& playback, ByteView data, const std::string& declaredType) {
    constexpr Time kSilenceLength = std::chrono::milliseconds(500);
    constexpr size_t kMaxTypeLength = 255;
    vm.charge(kVoiceCost + kClipByteCost * std::ssize(data));
    // No format takes more than this many times its own size, apart from what has a fixed limit.
    vm.nativeHeap().requireRoom(4 * data.size());
    if (auto* listener = vm.findService<AssetListener>()) listener->file(AssetListener::File::Sound, data, "");
    std::string fault;
    try {
        loadCharged(vm, playback, {ClipSource::Kind::File, {data.begin(), data.end()}});
        return std::nullopt;
    } catch (const SoundFormatError& error) {
        fault = error.what();
    } catch (const MissingLibraryError& error) {
        fault = error.what();
    }
    loadUncharged(vm, playback, {.contentType = declaredType.substr(0, kMaxTypeLength), .length = kSilenceLength});
    return fault;
}

// A MIDI device plays only the notes that the game sends to it.
void loadEndlessScore(Vm& vm, Playback& playback) {
    try {
        loadUncharged(vm, playback, {ClipSource::Kind::EndlessScore});
    } catch (const MissingLibraryError& error) {
        vm.log(vm::LogLevel::Unimplemented, "media", error.what());
        loadUncharged(vm, playback, {.contentType = "audio/midi", .length = Clip::kMaxLength});
    }
}

void loadToneSequence(Vm& vm, Playback& playback, ByteView sequence) {
    vm.charge(kClipByteCost * std::ssize(sequence));
    try {
        loadCharged(vm, playback, {ClipSource::Kind::ToneSequence, {sequence.begin(), sequence.end()}});
    } catch (const SoundFormatError& error) {
        throw vm::IllegalArgumentError(error.what());
    }
    if (auto* listener = vm.findService<AssetListener>()) listener->file(AssetListener::File::Sound, sequence, "");
}

void loadTones(Vm& vm, Playback& playback, std::span<const float> hertz, std::span<const int32_t> millis) {
    if (hertz.size() != millis.size() || hertz.size() > ToneWriter::kMaxTones) throw vm::IllegalArgumentError();
    loadCharged(vm, playback,
                {.kind = ClipSource::Kind::Tones,
                 .hertz = {hertz.begin(), hertz.end()},
                 .millis = {millis.begin(), millis.end()}});
}

void sendMidi(Vm& vm, Playback& playback, int32_t status, int32_t first, int32_t second) {
    if (status < 0x80 || status > 0xFF || first < 0 || first > 127 || second < 0 || second > 127) {
        throw vm::IllegalArgumentError("not a MIDI event");
    }
    vm.charge(microseconds(1) + kClipByteCost * std::ssize(playback.playState().midi.messages()));
    if (status < 0xF0) playback.send(vm, {uint8_t(status), uint8_t(first), uint8_t(second)});
}

int32_t milliTempoNow(Vm& vm, Playback& playback) {
    const Time position = std::max(playback.playState().timeline.position(vm.now()), Time{});
    return std::prev(playback.info().milliTempos.upper_bound(position))->second;
}

void setEffects(Vm& vm, int32_t percent, int32_t bassLevel, int32_t middleLevel, int32_t trebleLevel) {
    const auto gainOf = [percent](int32_t millibels) {
        const double level = std::clamp(millibels, -OutputEffects::kMaxLevel, OutputEffects::kMaxLevel);
        return float(strict::pow(10, level / 2000) * std::clamp(percent, 0, 100) / 100);
    };
    setOutputEffects(vm, {gainOf(bassLevel), gainOf(middleLevel), gainOf(trebleLevel)});
}

std::vector<std::string> keysAndValues(Playback& playback) {
    std::vector<std::string> list;
    for (const auto& [key, value] : playback.info().tags) list.insert(list.end(), {key, value});
    return list;
}

void bindContent(vm::NativeTable::ClassBinder playback) {
    playback.bind<&noteFrequency>("frequencyOf")
        .bind<&keysAndValues>("tags")
        .bind("create",
              [](Vm& vm, vm::Ref self) { vm.attach(self, vm.nativeHeap().make<Playback>(vm.nativeHeap().newStamp())); })
        .bind<&loadAnything>("loadAnything")
        .bind<&loadToneSequence>("loadToneSequence")
        .bind<&loadTones>("loadTones")
        .bind<&loadEndlessScore>("loadEndlessScore")
        .bind("unload", [](Vm& vm, Playback& self) { loadUncharged(vm, self, {}); })
        .bind("contentType", [](Playback& self) { return self.info().contentType; })
        .bind("kind", [](Playback& self) { return self.info().kind; })
        .bind<&milliTempoNow>("milliTempo")
        .bind("length", [](Playback& self) { return inMicros(self.info().length); });
}

void bindTransport(vm::NativeTable::ClassBinder playback) {
    playback.bind<&Playback::stop>("stop")
        .bind<&Playback::poll>("poll")
        .bind<&Playback::setPasses>("setPasses")
        .bind<&sendMidi>("send")
        .bind("isRunning", [](Playback& self) { return self.playState().timeline.running(); })
        .bind("begin",
              [](Vm& vm, Playback& self) {
                  vm.charge(kVoiceCost);
                  return self.start(vm);
              })
        .bind("position",
              [](Vm& vm, Playback& self) {
                  return inMicros(std::min(self.playState().timeline.position(vm.now()), self.info().length));
              })
        .bind("seek",
              [](Vm& vm, Playback& self, int64_t micros) {
                  vm.charge(kVoiceCost);
                  self.seek(vm, mediaTime(micros));
              })
        .bind("setStopPosition",
              [](Vm& vm, Playback& self, int64_t micros) { self.setStopPosition(vm, mediaTime(micros)); })
        .bind("setLevel", [](Vm& vm, Playback& self,
                             int32_t percent) { self.setGain(vm, float(std::clamp(percent, 0, 100)) / 100); })
        .bind("setPan",
              [](Vm& vm, Playback& self, int32_t pan) { self.setPan(vm, float(std::clamp(pan, -100, 100)) / 100); })
        .bind<&setEffects>("setOutputEffects")
        .bind("setTuning",
              [](Vm& vm, Playback& self, int32_t milliPercent, int32_t semitones) {
                  self.setTuning(vm, {std::clamp(milliPercent / 1e5, Timeline::kMinSpeed, Timeline::kMaxSpeed),
                                      std::clamp(semitones, -PlayState::kMaxSemitones, PlayState::kMaxSemitones)});
              })
        .bind("controller", [](Playback& self, int32_t channel, int32_t number, int32_t otherwise) {
            return self.playState().midi.controller(channel, number).value_or(otherwise);
        });
}

}  // namespace

void bindMedia(vm::NativeTable& natives) {
    const auto playback = natives.in("softkey/media/Playback");
    bindContent(playback);
    bindTransport(playback);
    natives.in("softkey/media/MediaThread").bind<&awaitPlayback>("awaitPlayback").bind<&wakeMediaThread>("wake");
}

}  // namespace softkey::midp
