#include "midp/media/playback.h"

#include <utility>

#include "base/missing_library.h"
#include "midp/media/formats/tones.h"
#include "midp/media/playing_sounds.h"
#include "vm/native/links.h"

namespace softkey::midp {
namespace {

constexpr vm::Signal kMediaSignal = "a sound to end";

// A state still opens in a build that cannot decode its sound, which is then silent for as long.
ClipPointer readOrSilence(vm::Vm& vm, const ClipSource& source) {
    std::string fault;
    try {
        return source.read();
    } catch (const SoundFormatError& error) {
        fault = error.what();
    } catch (const MissingLibraryError& error) {
        fault = error.what();
    }
    vm.log(vm::LogLevel::Unimplemented, "media", "a sound of the state cannot be played: " + fault);
    return silentClip(source.contentType, source.length);
}

}  // namespace

Playback::Playback(uint64_t id) : id_(id), playState_{silentClip({}, {}), Timeline()} {}

void Playback::serialize(Archive& archive) {
    archive("source", source_);
    if (archive.isLoading()) {
        playState_.clip = readOrSilence(vm::Links::of(archive).vm(), *source_);
        playState_.timeline = Timeline(info().length);
    }
    archive.reserve(info().bytes + info().steps);
    playState_.serialize(archive);
}

void Playback::afterLoading(vm::Vm& vm) {
    id_ = vm.nativeHeap().newStamp();
}

void Playback::load(vm::Vm& vm, ClipSource source, ClipPointer clip) {
    vm.nativeHeap().grew(source.bytes() + clip->info().bytes);
    source.contentType = clip->info().contentType;
    source.length = clip->info().length;
    source_ = Shared(std::move(source));
    // The last notes of a sound that has ended may ring on.
    if (playState_.timeline.running()) stop(vm);
    playState_.timeline = Timeline(clip->info().length);
    playState_.clip = std::move(clip);
    playState_.midi = {};
}

bool Playback::start(vm::Vm& vm) {
    if (playState_.timeline.running()) return true;
    auto& playing = vm.state<PlayingSounds>().playing;
    if (playing.size() == kMaxPlaying) return false;
    Mixer* mixer = mixerAt(vm, vm.now());
    playState_.timeline.start(vm.now());
    playing.push_back(this);
    if (mixer) mixer->play(id_, playState_);
    vm.signal(kMediaSignal);
    if (vm.environment().traces("media")) {
        const auto millis = std::chrono::duration_cast<std::chrono::milliseconds>(info().length);
        vm.log(vm::LogLevel::Trace, "media",
               "play " + info().contentType + ", " + std::to_string(millis.count()) + " ms");
    }
    return true;
}

void Playback::stop(vm::Vm& vm) {
    if (Mixer* mixer = mixerAt(vm, vm.now())) mixer->stop(id_);
    playState_.timeline.stop(vm.now());
    std::erase(vm.state<PlayingSounds>().playing, this);
}

void Playback::seek(vm::Vm& vm, Time position) {
    Mixer* mixer = mixerAt(vm, vm.now());
    playState_.timeline.seek(vm.now(), position);
    if (mixer && playState_.timeline.running()) mixer->play(id_, playState_);
    vm.signal(kMediaSignal);
}

void Playback::setPasses(vm::Vm& vm, int32_t passes) {
    playState_.timeline.setPasses(passes);
    changed(vm);
}

void Playback::setStopPosition(vm::Vm& vm, Time position) {
    playState_.timeline.setStopPosition(vm.now(), position);
    changed(vm);
}

void Playback::setGain(vm::Vm& vm, float gain) {
    playState_.gain = gain;
    changed(vm);
}

void Playback::setPan(vm::Vm& vm, float pan) {
    playState_.pan = pan;
    changed(vm);
}

void Playback::setTuning(vm::Vm& vm, Tuning tuning) {
    playState_.timeline.setSpeed(vm.now(), tuning.speed);
    playState_.semitones = tuning.semitones;
    changed(vm);
}

void Playback::changed(vm::Vm& vm) {
    if (Mixer* mixer = mixerAt(vm, vm.now())) mixer->adjust(id_, playState_);
    if (playState_.timeline.running()) vm.signal(kMediaSignal);
}

void Playback::send(vm::Vm& vm, MidiMessage message) {
    if (Mixer* mixer = mixerAt(vm, vm.now())) mixer->send(id_, message);
    playState_.midi.record(message);
}

Timeline::Event Playback::poll(vm::Vm& vm) {
    const Timeline::Event event = playState_.timeline.advance(vm.now());
    if (event != Timeline::Event::None && !playState_.timeline.running())
        std::erase(vm.state<PlayingSounds>().playing, this);
    return event;
}

void setOutputEffects(vm::Vm& vm, const OutputEffects& effects) {
    if (Mixer* mixer = mixerAt(vm, vm.now())) mixer->setEffects(effects);
    vm.state<PlayingSounds>().effects = effects;
}

Playback* awaitPlayback(vm::Vm& vm) {
    auto& sounds = vm.state<PlayingSounds>();
    Time earliest = sounds.wakeAt;
    Playback* first = nullptr;
    for (Playback* playback : sounds.playing) {
        const Time due = playback->playState().timeline.due();
        if (due < earliest) first = playback;
        earliest = std::min(earliest, due);
    }
    if (earliest > vm.now()) {
        vm.park(kMediaSignal, earliest);
        return nullptr;
    }
    if (!first) sounds.wakeAt = kNever;
    return first;
}

void wakeMediaThread(vm::Vm& vm) {
    // As on a phone, a listener hears of a call only after that call has returned.
    constexpr Time kDelay = std::chrono::milliseconds(1);
    Time& wakeAt = vm.state<PlayingSounds>().wakeAt;
    wakeAt = std::min(wakeAt, vm.now() + kDelay);
    vm.signal(kMediaSignal);
}

}  // namespace softkey::midp
