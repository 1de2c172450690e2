#include <array>
#include <utility>

#include "midp/media/formats/byte_cursor.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/layers.h"
#include "midp/media/formats/sampled.h"
#include "midp/media/formats/smaf_sequence.h"

namespace softkey::midp {
namespace {

enum class SmafCoding { Signed, Unsigned, Adpcm };

struct SmafWaveFormat {
    SmafCoding coding;
    int channels;
    int rate;
    bool sixteenBits;
};

// Yamaha's 4-bit ADPCM, low half of each byte first.
std::vector<int16_t> decodeYamahaAdpcm(ByteView data, int channels) {
    constexpr std::array kStepScales{230, 230, 230, 230, 307, 409, 512, 614};
    std::array<int, 2> levels{};
    std::array<int, 2> steps{127, 127};
    std::vector<int16_t> samples(data.size() * 2);
    for (size_t i = 0; i < samples.size(); ++i) {
        const int code = data[i / 2] >> (i % 2 * 4) & 15;
        int& level = levels.at(i % channels);
        int& step = steps.at(i % channels);
        const int change = step * (2 * (code & 7) + 1) / 8;
        level = std::clamp(code >= 8 ? level - change : level + change, -32768, 32767);
        step = std::clamp(step * kStepScales.at(code & 7) / 256, 127, 24576);
        samples[i] = int16_t(level);
    }
    return samples;
}

ClipPointer readSmafWave(ByteView data, const SmafWaveFormat& format) {
    if (format.coding == SmafCoding::Adpcm) {
        return pcmClip(decodeYamahaAdpcm(data, format.channels), format.channels, format.rate);
    }
    std::vector<int16_t> samples;
    for (ByteCursor in(data); !in.atEnd();) {
        const uint32_t sample = format.sixteenBits ? in.number(2) : in.byte() << 8;
        samples.push_back(int16_t(format.coding == SmafCoding::Unsigned ? sample ^ 0x8000 : sample));
    }
    return pcmClip(std::move(samples), format.channels, format.rate);
}

class SmafFile {
public:
    ClipPointer read(ByteView bytes) {
        ByteCursor in(bytes);
        in.take(8);
        for (int tracks = 0; !in.atEnd() && tracks < kMaxTracks; ++tracks) {
            const auto [tag, body] = in.chunk();
            if (tag.starts_with("MTR")) readScoreTrack(ByteCursor(body));
            if (tag.starts_with("ATR")) readAudioTrack(ByteCursor(body));
        }
        if (score_.events.empty() && layers_.empty()) throw SoundFormatError("the SMAF file has no playable track");
        info_.length = score_.length;
        if (!score_.events.empty()) {
            const ClipPointer notes = midiClip(info_, std::move(score_.events));
            info_.bytes += notes->info().bytes;
            layers_.insert(layers_.begin(), {Time(0), notes});
        }
        return layeredClip(std::move(info_), std::move(layers_));
    }

private:
    static constexpr int kMaxTracks = 32;

    using Waves = std::map<int, ClipPointer>;

    static SmafScore::Timebase readTimebase(ByteCursor& in) {
        const auto step = [&] {
            constexpr std::array kMillis{1, 2, 4, 5};
            const uint8_t code = in.byte();
            return std::chrono::milliseconds(kMillis.at(code & 3) * (code >= 0x10 ? 10 : 1));
        };
        const Time delay = step();
        return {delay, step()};
    }

    void addWave(Waves& waves, std::string_view tag, ByteView data, const SmafWaveFormat& format) {
        if (data.size() < 4 || format.rate < SampledVoice::kMinRate) return;
        info_.bytes += (waves[uint8_t(tag.back())] = readSmafWave(data, format))->info().bytes;
    }

    void cue(const std::vector<SmafScore::WaveCue>& cues, const Waves& waves) {
        for (const auto [time, wave] : cues) {
            if (const auto found = waves.find(wave); found != waves.end()) layers_.push_back({time, found->second});
        }
    }

    void readScoreTrack(ByteCursor in) {
        enum Format { Handy, CompressedMobile, Mobile };
        const uint8_t format = in.byte();
        in.byte();
        const SmafScore::Timebase timebase = readTimebase(in);
        in.take(format == Handy ? 2 : 16);
        std::vector<SmafScore::WaveCue> cues;
        Waves waves;
        bool sequenced = false;
        while (!in.atEnd() && format <= Mobile) {
            const auto [tag, body] = in.chunk();
            if (tag == "Mtsp") readStreamWaves(ByteCursor(body), waves);
            if (tag != "Mtsq" || std::exchange(sequenced, true)) continue;
            if (format == Handy) score_.readHandy(body, timebase, 4 * (handyTracks_++ % 4));
            if (format == Mobile) cues = score_.readMobile(body, timebase);
            if (format == CompressedMobile) cues = score_.readMobile(expandSmafSequence(body), timebase);
        }
        cue(cues, waves);
    }

    void readStreamWaves(ByteCursor in, Waves& waves) {
        while (!in.atEnd()) {
            const auto [tag, body] = in.chunk();
            ByteCursor wave(body);
            const uint8_t type = wave.byte();
            const auto rate = int(wave.number(2));
            if (!tag.starts_with("Mwa") || (type >> 4 & 7) > 2) continue;
            addWave(waves, tag, wave.rest(), {SmafCoding(type >> 4 & 7), 1 + (type >> 7), rate, (type & 15) == 3});
        }
    }

    void readAudioTrack(ByteCursor in) {
        constexpr std::array kRates{4000, 8000, 11025, 22050, 44100};
        in.take(2);
        const uint8_t type = in.byte();
        const bool sixteenBits = in.byte() >> 4 == 3;
        if ((type >> 4 & 7) > 1 || (type & 15U) >= kRates.size()) return;
        const SmafWaveFormat format{(type & 0x10) != 0 ? SmafCoding::Adpcm : SmafCoding::Signed, 1 + (type >> 7),
                                    kRates.at(type & 15), sixteenBits};
        const SmafScore::Timebase timebase = readTimebase(in);
        std::vector<SmafScore::WaveCue> cues;
        Waves waves;
        while (!in.atEnd()) {
            const auto [tag, body] = in.chunk();
            if (tag == "Atsq") cues = score_.readAudio(body, timebase);
            if (tag.starts_with("Awa")) addWave(waves, tag, body, format);
        }
        cue(cues, waves);
    }

    ClipInfo info_{"application/vnd.smaf"};
    SmafScore score_;
    std::vector<Layer> layers_;
    int handyTracks_ = 0;
};

}  // namespace

ClipPointer readSmaf(ByteView bytes) {
    return SmafFile().read(bytes);
}

}  // namespace softkey::midp
