#include "midp/media/play_state.h"

#include "base/archive/archive.h"

namespace softkey::midp {

void MidiSettings::record(MidiMessage message) {
    constexpr int kAllSoundOff = 120;
    constexpr int kAllNotesOff = 123;
    const bool isController = message.kind() == MidiMessage::kController;
    const bool endsNotes = isController && (message.first == kAllSoundOff || message.first == kAllNotesOff);
    std::erase_if(messages_, [&](MidiMessage old) {
        if (old.channel() != message.channel()) return false;
        if (old.isNote()) return endsNotes || (message.isNote() && old.first == message.first);
        return old.status == message.status && (!isController || old.first == message.first);
    });
    const bool lasts =
        message.isNote() ? message.startsNote() && message.channel() != MidiMessage::kDrumChannel : !endsNotes;
    if (lasts) messages_.push_back(message);
}

std::optional<int> MidiSettings::controller(int channel, int number) const {
    for (const MidiMessage message : messages_) {
        if (message.status == (MidiMessage::kController | channel) && message.first == number) return message.second;
    }
    return std::nullopt;
}

void MidiSettings::serialize(Archive& archive) {
    // Each of 16 channels has its keys, its controllers and four other settings.
    constexpr size_t kMostMessages = size_t{16} * (128 + 128 + 4);
    archive.list("messages", messages_, [&](MidiMessage& message) {
        archive("status", message.status, MidiMessage::kNoteOff, MidiMessage::kPitchBend + 15);
        archive("first", message.first, 0, 127);
        archive("second", message.second, 0, 127);
    });
    archive.require(messages_.size() <= kMostMessages, "it has too many messages");
}

void PlayState::serialize(Archive& archive) {
    archive("timeline", timeline);
    archive("gain", gain);
    archive("pan", pan);
    archive("semitones", semitones, -kMaxSemitones, kMaxSemitones);
    archive("midi", midi);
    archive.require(gain >= 0 && gain <= 1 && pan >= -1 && pan <= 1, "its gain or pan is out of range");
}

}  // namespace softkey::midp
