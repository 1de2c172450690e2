#include <cmath>

#include "base/text.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/midi_clip.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

class MidiFile {
public:
    ClipPointer read(ByteView bytes) {
        SoundReader in(bytes);
        // The header's own size, format and track count are often wrong, and none is needed.
        in.take(12);
        const uint32_t division = in.u16();
        if (in.overran() || (division & 0x7FFF) == 0) throw SoundFormatError("the MIDI header is damaged");
        for (;;) {
            const size_t track = asText(in.rest()).find("MTrk");
            if (track == std::string_view::npos) break;
            // Nor is a track's size trusted: it runs to its end marker, or to the next track.
            in.take(track + 8);
            readTrack(SoundReader(in.take(std::min(asText(in.rest()).find("MTrk"), in.rest().size()))));
        }
        if (entries_.empty()) throw SoundFormatError("the MIDI file has no events");
        return timed(division);
    }

private:
    struct Entry {
        int64_t tick;
        // With a status of 0, the entry is a change of tempo or the end of a track.
        MidiMessage message;
        uint32_t microsPerBeat;
    };

    void readTrack(SoundReader in) {
        constexpr uint8_t kMeta = 0xFF;
        constexpr uint8_t kEndOfTrack = 0x2F;
        int64_t tick = 0;
        uint8_t running = 0;
        while (entries_.size() < kMaxMidiEvents) {
            tick += in.quantity();
            const uint8_t status = in.peek() >= 0x80 ? in.u8() : running;
            if (status == kMeta) {
                const uint8_t type = in.u8();
                if (type == kEndOfTrack) {
                    entries_.push_back({tick});
                    return;
                }
                const ByteView data = in.take(in.quantity());
                if (!in.overran()) readMeta(tick, type, data);
            } else if (status == 0xF0 || status == 0xF7) {
                in.take(in.quantity());
            } else if (status >= 0x80 && status < 0xF0) {
                running = status;
                MidiMessage message{status, uint8_t(in.u8() & 0x7F)};
                if (message.dataBytes() == 2) message.second = std::min<uint8_t>(in.u8(), 127);
                if (!in.overran()) entries_.push_back({tick, message});
            } else {
                return;
            }
            if (in.overran()) return;
        }
    }

    void readMeta(int64_t tick, uint8_t type, ByteView data) {
        constexpr uint8_t kCopyright = 0x02;
        constexpr uint8_t kName = 0x03;
        constexpr uint8_t kTempo = 0x51;
        if (type == kTempo) entries_.push_back({tick, {}, bigEndianAt(data, 0, 3)});
        if (type == kCopyright || type == kName) {
            // Tags do not count toward the memory of a clip.
            constexpr size_t kMaxTagLength = 1024;
            data = data.first(std::min(data.size(), kMaxTagLength));
            info_.tags.try_emplace(type == kName ? "title" : "copyright",
                                   toUtf8(std::u16string(data.begin(), data.end())));
        }
    }

    ClipPointer timed(uint32_t division) {
        std::ranges::stable_sort(entries_, {}, &Entry::tick);
        const bool byFrames = division >= 0x8000;
        double nanosPerTick = byFrames ? 1e9 / (256 - (division >> 8)) / std::max(1U, division & 0xFF) : 5e8 / division;
        double nanos = 0;
        int64_t tick = 0;
        std::vector<MidiEvent> events;
        for (const Entry& entry : entries_) {
            nanos += double(entry.tick - tick) * nanosPerTick;
            tick = entry.tick;
            if (nanos > double(Clip::kMaxLength.count())) break;
            info_.length = Time(std::llround(nanos));
            if (entry.message.status != 0) events.push_back({info_.length, entry.message});
            if (entry.microsPerBeat == 0 || byFrames) continue;
            nanosPerTick = entry.microsPerBeat * 1e3 / division;
            // Changes of tempo do not count toward the memory of a clip.
            constexpr size_t kMaxTempos = 1024;
            if (info_.milliTempos.size() == kMaxTempos) continue;
            info_.milliTempos[info_.length] = int32_t(std::llround(6e10 / std::max(entry.microsPerBeat, 1000U)));
        }
        return midiClip(std::move(info_), std::move(events));
    }

    ClipInfo info_{"audio/midi"};
    std::vector<Entry> entries_;
};

}  // namespace

ClipPointer readMidiFile(ByteView bytes) {
    return MidiFile().read(bytes);
}

}  // namespace softkey::midp
