#include "midp/media/playback.h"

#include "midp/media/formats/tones.h"
#include "midp/media/sound.h"

namespace softkey::midp {
namespace {

constexpr vm::Signal kMediaSignal = "a sound to end";

// Keeps a sound alive while it plays, even if the game has dropped its player.
struct Speaker : vm::Native<Speaker> {
    void trace(vm::Tracer& tracer) override { tracer(playing); }

    std::vector<Playback*> playing;
    Time wakeAt = kNever;
};

struct Audience {
    bool listening = false;
    uint64_t restoreCount = 0;
    std::optional<Mixer> mixer;
};

// The mixer, brought up to `now`; null if nobody listens.
Mixer* mixerAt(vm::Vm& vm, Time now) {
    auto& audience = vm.service<Audience>();
    if (!audience.listening) return nullptr;
    if (!audience.mixer || audience.restoreCount != vm.restoreCount()) {
        audience.restoreCount = vm.restoreCount();
        audience.mixer.emplace(now);
        for (const Playback* playback : vm.state<Speaker>().playing) {
            audience.mixer->play(playback->id(), playback->performance());
        }
    }
    audience.mixer->advance(now);
    return &*audience.mixer;
}

}  // namespace

void listenToSound(vm::Vm& vm, bool listening) {
    auto& audience = vm.service<Audience>();
    audience.listening = listening;
    if (!listening) audience.mixer.reset();
}

void mixSound(vm::Vm& vm, Time from, Time until, std::vector<int16_t>& samples) {
    Mixer silence(from);
    Mixer* mixer = mixerAt(vm, from);
    (mixer ? *mixer : silence).take(from, until, samples);
}

Playback::Playback(uint64_t id) : id_(id), performance_{silentClip({}, {}), Timeline()} {}

void Playback::load(vm::Vm& vm, ClipPointer clip) {
    vm.nativeHeap().requireRoom(clip->info().bytes);
    vm.nativeHeap().grew(clip->info().bytes);
    // The last notes of a sound that has ended may ring on.
    if (performance_.timeline.running()) stop(vm);
    performance_.timeline = Timeline(clip->info().length);
    performance_.clip = std::move(clip);
    performance_.midi = {};
}

bool Playback::start(vm::Vm& vm) {
    if (performance_.timeline.running()) return true;
    auto& playing = vm.state<Speaker>().playing;
    if (playing.size() == kMaxPlaying) return false;
    Mixer* mixer = mixerAt(vm, vm.now());
    performance_.timeline.start(vm.now());
    playing.push_back(this);
    if (mixer) mixer->play(id_, performance_);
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
    performance_.timeline.stop(vm.now());
    std::erase(vm.state<Speaker>().playing, this);
}

void Playback::seek(vm::Vm& vm, Time position) {
    Mixer* mixer = mixerAt(vm, vm.now());
    performance_.timeline.seek(vm.now(), position);
    if (mixer && performance_.timeline.running()) mixer->play(id_, performance_);
    vm.signal(kMediaSignal);
}

void Playback::setPasses(vm::Vm& vm, int32_t passes) {
    performance_.timeline.setPasses(passes);
    changed(vm);
}

void Playback::setStopPosition(vm::Vm& vm, Time position) {
    performance_.timeline.setStopPosition(vm.now(), position);
    changed(vm);
}

void Playback::setGain(vm::Vm& vm, float gain) {
    performance_.gain = gain;
    changed(vm);
}

void Playback::setTuning(vm::Vm& vm, Tuning tuning) {
    performance_.timeline.setSpeed(vm.now(), tuning.speed);
    performance_.semitones = tuning.semitones;
    changed(vm);
}

void Playback::changed(vm::Vm& vm) {
    if (Mixer* mixer = mixerAt(vm, vm.now())) mixer->adjust(id_, performance_);
    if (performance_.timeline.running()) vm.signal(kMediaSignal);
}

void Playback::send(vm::Vm& vm, MidiMessage message) {
    if (Mixer* mixer = mixerAt(vm, vm.now())) mixer->send(id_, message);
    performance_.midi.record(message);
}

Timeline::Event Playback::poll(vm::Vm& vm) {
    const Timeline::Event event = performance_.timeline.advance(vm.now());
    if (event != Timeline::Event::None && !performance_.timeline.running())
        std::erase(vm.state<Speaker>().playing, this);
    return event;
}

Playback* awaitPlayback(vm::Vm& vm) {
    auto& speaker = vm.state<Speaker>();
    Time earliest = speaker.wakeAt;
    Playback* first = nullptr;
    for (Playback* playback : speaker.playing) {
        const Time due = playback->performance().timeline.due();
        if (due < earliest) first = playback;
        earliest = std::min(earliest, due);
    }
    if (earliest > vm.now()) {
        vm.park(kMediaSignal, earliest);
        return nullptr;
    }
    if (!first) speaker.wakeAt = kNever;
    return first;
}

void wakeMediaThread(vm::Vm& vm) {
    // As on a phone, a listener hears of a call only after that call has returned.
    constexpr Time kDelay = std::chrono::milliseconds(1);
    Time& wakeAt = vm.state<Speaker>().wakeAt;
    wakeAt = std::min(wakeAt, vm.now() + kDelay);
    vm.signal(kMediaSignal);
}

}  // namespace softkey::midp
