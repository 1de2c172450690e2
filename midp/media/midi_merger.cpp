#include "midp/media/midi_merger.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace softkey::midp {
namespace {

enum MergedController : uint8_t {
    BankHigh = 0,
    DataHigh = 6,
    Volume = 7,
    Pan = 10,
    BankLow = 32,
    DataLow = 38,
    Sustain = 64,
    UnregisteredLow = 98,
    UnregisteredHigh,
    RegisteredLow,
    RegisteredHigh,
    AllSoundOff = 120,
    ResetControllers,
};

constexpr MidiMessage setController(uint8_t number, uint8_t value) {
    return {MidiMessage::kController, number, value};
}

// What General MIDI starts a channel with. A reset of controllers leaves out all of the rest.
constexpr MidiMessage kFreshChannel[] = {
    setController(ResetControllers, 0), setController(Volume, 100),      setController(Pan, 64),
    setController(RegisteredHigh, 0),   setController(RegisteredLow, 0), setController(DataHigh, 2),
    setController(RegisteredLow, 1),    setController(DataHigh, 64),     setController(RegisteredLow, 2),
    setController(DataHigh, 64),        {MidiMessage::kProgram}};

}  // namespace

void MidiMerger::play(const MidiPart& part, float volume, Time now) {
    Tune& tune = tuneOf(part);
    tune.lastHeard = now;
    const float gain = part.gain * volume;
    for (const MidiMessage message : part.messages) {
        const MidiMessage plain{message.status, uint8_t(message.first & 0x7F), uint8_t(message.second & 0x7F)};
        TuneChannel& channel = tune.channels.at(message.channel());
        if (message.isNote()) {
            playNote(channel, plain, gain);
        } else {
            change(channel, plain);
        }
    }
    if (gain > 0) return;
    for (TuneChannel& channel : tune.channels) release(channel);
}

void MidiMerger::releaseStopped(Time now) {
    for (auto& [key, tune] : tunes_) {
        if (now - tune.lastHeard < kPatience) continue;
        for (TuneChannel& channel : tune.channels) release(channel);
    }
}

MidiMerger::Tune& MidiMerger::tuneOf(const MidiPart& part) {
    // Nothing tells a tune that has ended from one that is paused, so the latest are kept.
    constexpr size_t kMostTunes = 256;
    const TuneKey key(part.phone, part.tune);
    if (part.isFirst) forget(key);
    if (tunes_.size() == kMostTunes && !tunes_.contains(key))
        forget(std::ranges::min_element(tunes_, {}, [](const auto& each) { return each.second.lastHeard; })->first);
    return tunes_[key];
}

void MidiMerger::playNote(TuneChannel& channel, MidiMessage note, float gain) {
    // A note's level goes by the square of its velocity.
    const auto velocity = uint8_t(std::lround(note.second * std::sqrt(std::clamp(gain, 0.0F, 1.0F))));
    if (!note.startsNote() || velocity == 0) {
        if (channel.held[note.first]) sendTo(channel.outlet, {MidiMessage::kNoteOff, note.first});
        channel.held[note.first] = false;
        return;
    }
    if (channel.outlet < 0) connect(channel, note.channel() == MidiMessage::kDrumChannel);
    outlets_.at(channel.outlet).lastNote = ++notes_;
    channel.held[note.first] = true;
    sendTo(channel.outlet, {MidiMessage::kNoteOn, note.first, velocity});
}

void MidiMerger::change(TuneChannel& channel, MidiMessage message) {
    const int controller = message.kind() == MidiMessage::kController ? message.first : -1;
    int subject = message.kind() << 16 | std::max(controller, 0);
    std::vector<MidiMessage> messages{message};
    // A phone's banks are not this synthesiser's, and it would be silent for one that it lacks.
    if (controller == BankHigh || controller == BankLow) return;
    if (controller == UnregisteredLow || controller == UnregisteredHigh) {
        channel.parameter = {0x7F, 0x7F};
        return;
    }
    if (controller == RegisteredLow || controller == RegisteredHigh) {
        channel.parameter.at(RegisteredHigh - controller) = message.second;
        return;
    }
    if (controller == DataHigh || controller == DataLow) {
        const auto [high, low] = channel.parameter;
        if (high != 0) return;
        subject |= low << 8;
        messages = {setController(RegisteredHigh, high), setController(RegisteredLow, low), message};
    }
    if (controller > AllSoundOff + 1 || controller == AllSoundOff) return release(channel);
    if (controller == ResetControllers) {
        std::erase_if(channel.settings, [](const auto& setting) {
            const MidiMessage kept = setting.second.front();
            const bool isLasting = kept.first == Volume || kept.first == Pan || kept.first == RegisteredHigh;
            return kept.kind() == MidiMessage::kController ? !isLasting : kept.kind() != MidiMessage::kProgram;
        });
    } else {
        channel.settings[subject] = messages;
    }
    if (channel.outlet < 0) return;
    for (const MidiMessage each : messages) sendTo(channel.outlet, each);
}

void MidiMerger::connect(TuneChannel& channel, bool isDrums) {
    // The one that has been quiet for longest is taken.
    const auto claim = [this](const Outlet& outlet) {
        const bool isForDrums = &outlet == &outlets_[MidiMessage::kDrumChannel];
        return std::tuple(isForDrums, outlet.owner && outlet.owner->held.any(), outlet.lastNote);
    };
    channel.outlet =
        isDrums ? MidiMessage::kDrumChannel : int(std::ranges::min_element(outlets_, {}, claim) - outlets_.begin());
    if (TuneChannel* const former = std::exchange(outlets_.at(channel.outlet).owner, &channel)) {
        release(*former);
        former->outlet = -1;
    }
    for (const MidiMessage message : kFreshChannel) sendTo(channel.outlet, message);
    for (const auto& [subject, messages] : channel.settings) {
        for (const MidiMessage message : messages) sendTo(channel.outlet, message);
    }
}

void MidiMerger::release(TuneChannel& channel) {
    if (channel.outlet < 0) return;
    // The pedal keeps notes sounding that are no longer held.
    if (channel.settings.erase(MidiMessage::kController << 16 | Sustain) > 0)
        sendTo(channel.outlet, setController(Sustain, 0));
    for (uint8_t key = 0; channel.held.any(); ++key) {
        if (channel.held[key]) sendTo(channel.outlet, {MidiMessage::kNoteOff, key});
        channel.held[key] = false;
    }
}

void MidiMerger::forget(TuneKey key) {
    const auto found = tunes_.find(key);
    if (found == tunes_.end()) return;
    for (TuneChannel& channel : found->second.channels) {
        release(channel);
        if (channel.outlet >= 0) outlets_.at(channel.outlet).owner = nullptr;
    }
    tunes_.erase(found);
}

void MidiMerger::sendTo(int outlet, MidiMessage message) const {
    send_({uint8_t(message.kind() | outlet), message.first, message.second});
}

}  // namespace softkey::midp
