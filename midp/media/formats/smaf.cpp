#include <array>
#include <utility>

#include "midp/media/formats/formats.h"
#include "midp/media/formats/layers.h"
#include "midp/media/formats/sampled.h"
#include "midp/media/formats/smaf_sequence.h"
#include "midp/media/formats/sound_reader.h"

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
    for (SoundReader in(data); !in.atEnd();) {
        const uint32_t sample = format.sixteenBits ? in.u16() : in.u8() << 8;
        samples.push_back(int16_t(format.coding == SmafCoding::Unsigned ? sample ^ 0x8000 : sample));
    }
    return pcmClip(std::move(samples), format.channels, format.rate);
}

class SmafFile {
public:
    ClipPointer read(ByteView bytes) {
        SoundReader in(bytes);
        in.take(8);
        for (int tracks = 0; !in.atEnd() && tracks < kMaxTracks; ++tracks) {
            const auto [tag, body] = in.chunk();
            if (tag.starts_with("MTR")) readScoreTrack(SoundReader(body));
            if (tag.starts_with("ATR")) readAudioTrack(SoundReader(body));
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

    static SmafScore::Timebase readTimebase(SoundReader& in) {
        const auto step = [&] {
            constexpr std::array kMillis{1, 2, 4, 5};
            const uint8_t code = in.u8();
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

    void readScoreTrack(SoundReader in) {
        enum Format { Handy, CompressedMobile, Mobile };
        const uint8_t format = in.u8();
        in.u8();
        const SmafScore::Timebase timebase = readTimebase(in);
        in.take(format == Handy ? 2 : 16);
        std::vector<SmafScore::WaveCue> cues;
        Waves waves;
        bool sequenced = false;
        while (!in.atEnd() && format <= Mobile) {
            const auto [tag, body] = in.chunk();
            if (tag == "Mtsp") readStreamWaves(SoundReader(body), waves);
            if (tag != "Mtsq" || std::exchange(sequenced, true)) continue;
            if (format == Handy) score_.readHandy(body, timebase, 4 * (handyTracks_++ % 4));
            if (format == Mobile) cues = score_.readMobile(body, timebase);
            if (format == CompressedMobile) cues = score_.readMobile(expandSmafSequence(body), timebase);
        }
        cue(cues, waves);
    }

    void readStreamWaves(SoundReader in, Waves& waves) {
        while (!in.atEnd()) {
            const auto [tag, body] = in.chunk();
            SoundReader wave(body);
            const uint8_t type = wave.u8();
            const auto rate = int(wave.u16());
            if (!tag.starts_with("Mwa") || (type >> 4 & 7) > 2) continue;
            addWave(waves, tag, wave.rest(), {SmafCoding(type >> 4 & 7), 1 + (type >> 7), rate, (type & 15) == 3});
        }
    }

    void readAudioTrack(SoundReader in) {
        constexpr std::array kRates{4000, 8000, 11025, 22050, 44100};
        in.take(2);
        const uint8_t type = in.u8();
        const bool sixteenBits = in.u8() >> 4 == 3;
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
