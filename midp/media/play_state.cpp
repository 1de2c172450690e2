#include "midp/media/play_state.h"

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

}  // namespace softkey::midp
