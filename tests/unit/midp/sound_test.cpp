#include <doctest/doctest.h>

#include <filesystem>
#include <random>

#include <sndfile.h>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/smaf_sequence.h"
#include "midp/media/formats/synthesiser.h"
#include "midp/media/mixer.h"
#include "tests/api/media/sound_meter.h"

namespace softkey::midp::sound_test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using sound_meter::findBursts;

ClipPointer clipOf(const std::string& bytes) {
    return readClip(asBytes(bytes));
}

// Each is half a second of 440 Hz. FFmpeg wrote them, except that VisualOn's encoder made the wide-band AMR.
std::string soundFixture(const std::string& name) {
    const std::filesystem::path folder = std::filesystem::path(__FILE__).parent_path() / "../../fixtures/sounds";
    return std::string(asText(readFile((folder / name).string(), 1 << 20)));
}

std::string chunk(const std::string& tag, const std::string& body) {
    return tag + "\0\0"s + char(body.size() >> 8) + char(body.size()) + body;
}

// At 96 ticks to a beat.
std::string midiFile(const std::string& track) {
    return chunk("MThd", "\0\0\0\x01\0\x60"s) + chunk("MTrk", track);
}

std::string fromBits(std::string_view bits) {
    std::string bytes;
    int count = 0;
    for (const char bit : bits) {
        if (bit == ' ') continue;
        if (count % 8 == 0) bytes += '\0';
        bytes.back() = char(bytes.back() | (bit - '0') << (7 - count++ % 8));
    }
    return bytes;
}

PlayState started(const ClipPointer& clip, Time from = {}, int passes = 1) {
    PlayState playState{clip, Timeline(clip->info().length)};
    playState.timeline.setPasses(passes);
    playState.timeline.seek({}, from);
    playState.timeline.start({});
    return playState;
}

std::vector<int16_t> heard(const PlayState& playState, Time length, Time slice = 1s) {
    Mixer mixer({});
    mixer.play(1, playState);
    std::vector<int16_t> all;
    for (Time at{}; at < length; at += slice) {
        std::vector<int16_t> samples;
        mixer.take(at, std::min(at + slice, length), samples);
        all.insert(all.end(), samples.begin(), samples.end());
    }
    return all;
}

double pitchOf(const PlayState& playState) {
    const auto bursts = findBursts(heard(playState, 300ms));
    REQUIRE(bursts.size() == 1);
    return bursts[0].pitch();
}

doctest::Approx hertz(double value) {
    return doctest::Approx(value).epsilon(0.01);
}

// An ocarina's A4 for two beats, the second at double speed.
const std::string kTune = "\0\xC0\x4F\0\x90\x45\x7F\x60\xFF\x51\x03\x03\xD0\x90\x60\x45\0\0\xFF\x2F\0"s;
// A temporary song of two patterns.
const std::string kRingtoneStart = "00000010 01001010 0011101 010 00000010";
// The handy phone standard in steps of 4 ms: an ocarina's A4 for 128 + 122 steps.
const std::string kHandySmaf =
    chunk("MMMD", chunk("MTR\x01", "\0\0\x02\x02\0\0"s + chunk("Mtsq", "\0\0\x30\x4F\0\x29\x80\x7A\0\0\0\0"s)));

TEST_CASE("sound: a timeline loops, ends and starts again by the clock") {
    Timeline timeline(1s);
    timeline.setPasses(2);
    timeline.start(10s);
    CHECK(timeline.position(10400ms) == 400ms);
    CHECK(timeline.advance(10999ms) == Timeline::Event::None);
    CHECK(timeline.advance(11500ms) == Timeline::Event::Looped);
    timeline.stop(11500ms);
    CHECK(timeline.position(20s) == 500ms);
    timeline.setSpeed(20s, 2);
    timeline.start(20s);
    CHECK(timeline.due() == 20250ms);
    CHECK(timeline.advance(30s) == Timeline::Event::Ended);
    CHECK(timeline.position(30s) == 1s);
    timeline.setStopPosition(30s, 600ms);
    timeline.start(30s);
    CHECK(timeline.advance(40s) == Timeline::Event::ReachedStopTime);
    CHECK(timeline.position(40s) == 600ms);
}

TEST_CASE("sound: skipping missed loops leaves a timeline where passing each would") {
    for (const int passes : {Timeline::kForEver, 1, 100, 1'000'000}) {
        Timeline stepped(70ms);
        stepped.setPasses(passes);
        stepped.setSpeed({}, 1.3);
        stepped.seek({}, 20ms);
        stepped.start({});
        Timeline skipped = stepped;
        skipped.skipMissedLoops(60s);
        int loops = 0;
        while (skipped.advance(60s) == Timeline::Event::Looped) ++loops;
        while (stepped.advance(60s) == Timeline::Event::Looped) {
        }
        CHECK(loops <= 2);
        CHECK(skipped.due() == stepped.due());
        CHECK(skipped.position(60s) == stepped.position(60s));
    }
}

TEST_CASE("sound: the mix does not depend on how time is sliced") {
    for (const std::string& file : {midiFile(kTune), "\xFE\x01\x45\x08"s}) {
        const PlayState playState = started(clipOf(file), {}, 2);
        const std::vector<int16_t> whole = heard(playState, 1s);
        CHECK(whole.size() == 2 * 44100);
        CHECK(findBursts(whole).empty() == (playState.clip->info().kind == ClipInfo::Kind::Midi && !rendersMidi()));
        CHECK((heard(playState, 1s, 3'333'333ns) == whole));
    }
}

TEST_CASE("sound: a sound starts and stops at its instant within a slice") {
    PlayState playState = started(clipOf("\xFE\x01\x45\x7F"s));
    Mixer mixer({});
    mixer.advance(200ms);
    playState.timeline.seek(200ms, {});
    mixer.play(1, playState);
    mixer.advance(500ms);
    mixer.stop(1);
    std::vector<int16_t> samples;
    mixer.take({}, 1s, samples);
    const auto bursts = findBursts(samples);
    REQUIRE(bursts.size() == 1);
    CHECK(std::abs(bursts[0].startSeconds - 0.2) < 0.002);
    CHECK(std::abs(bursts[0].seconds() - 0.3) < 0.002);
}

TEST_CASE("sound: MIDI follows tempo changes, and survives wrappers and wrong sizes") {
    CHECK(clipOf(midiFile(kTune))->info().length == 750ms);
    CHECK(clipOf("RIFF\0\0\0\0RMIDdata\0\0\0\0"s + midiFile(kTune))->info().length == 750ms);
    std::string wrongSize = midiFile(kTune);
    wrongSize[21] = 3;
    CHECK(clipOf(wrongSize)->info().length == 750ms);
    CHECK(clipOf(midiFile(kTune).substr(0, 37))->info().length == 500ms);
}

TEST_CASE("sound: MIDI resumes in the middle of a note, and can be transposed" * doctest::skip(!rendersMidi())) {
    PlayState playState = started(clipOf(midiFile(kTune)), 300ms);
    CHECK(pitchOf(playState) == hertz(440));
    playState.semitones = 12;
    CHECK(pitchOf(playState) == hertz(880));
}

TEST_CASE("sound: MIDI that is not rendered is passed on, each message in its step") {
    PlayState playState = started(clipOf(midiFile(kTune)));
    playState.semitones = 2;
    Mixer mixer({});
    mixer.play(7, playState);
    std::map<int64_t, std::vector<int>> passed;
    for (Time at = 10ms; at < 1s; at += 10ms) {
        std::vector<MidiPart> parts;
        mixer.advance(at);
        mixer.takeMidi(1, parts);
        REQUIRE(parts.size() == (rendersMidi() ? 0 : 1));
        if (parts.empty()) return;
        CHECK(parts[0].isFirst == (at == 10ms));
        for (const MidiMessage message : parts[0].messages) {
            if (message.isNote()) passed[toMillis(at)] = {message.first, message.second};
        }
    }
    CHECK(passed == std::map<int64_t, std::vector<int>>{{10, {71, 127}}, {750, {71, 0}}});
}

TEST_CASE("sound: a drum beat at the very end of a MIDI file is heard" * doctest::skip(!rendersMidi())) {
    CHECK(findBursts(heard(started(clipOf(midiFile("\0\x99\x26\x7F\0\xFF\x2F\0"s))), 300ms)).at(0).seconds() > 0.05);
}

TEST_CASE("sound: every instrument sounds at both ends of the keyboard" * doctest::skip(!rendersMidi())) {
    for (int program = 0; program < 128; ++program) {
        for (const char key : {24, 100}) {
            const std::string note{0, '\xC0', char(program), 0, '\x90', key, 127, 96, '\xFF', 0x2F, 0};
            CAPTURE(program);
            CHECK(std::ranges::max(heard(started(clipOf(midiFile(note))), 150ms)) > 0);
        }
    }
}

TEST_CASE("sound: no instrument clips on its own" * doctest::skip(!rendersMidi())) {
    for (int program = 0; program < 128; ++program) {
        const std::string note{0, '\xC0', char(program), 0, '\x90', 60, 127, 96, '\xFF', 0x2F, 0};
        CAPTURE(program);
        CHECK(std::ranges::max(heard(started(clipOf(midiFile(note))), 150ms)) < 30'000);
    }
}

TEST_CASE("sound: tone sequences have blocks, repeats, tempo and resolution") {
    // 60 beats a minute, in sixteenths of 250 ms: a block of two units played twice, then one unit three times.
    CHECK(clipOf("\xFE\x01\xFD\x0F\xFC\x10\xFB\0\x45\x01\xFF\x01\xFA\0\xF9\0\xF9\0\xF7\x03\x45\x01"s)->info().length ==
          1750ms);
    CHECK_THROWS_WITH(clipOf("\xFE\x01\xF9\0"s), doctest::Contains("undefined block"));
    CHECK_THROWS_WITH(clipOf("\xFE\x01\x45\0"s), doctest::Contains("duration"));
    CHECK_THROWS_WITH(clipOf("\xFE\x01\xFB\0\x45\x01\xFA\x01"s), doctest::Contains("without its end"));

    // Each block plays the one before twice.
    std::string bomb = "\xFE\x01\xFB\0\xF8\x01\xFA\0"s;
    for (char block = 1; block < 127; ++block) {
        bomb += {'\xFB', block, '\xF9', char(block - 1), '\xF9', char(block - 1), '\xFA', block};
    }
    CHECK(clipOf(bomb + "\xF9\x7E")->info().length == 0s);
}

TEST_CASE("sound: Nokia ringtones repeat patterns, and play as far as they parse") {
    // Pattern A, twice: 100 beats a minute, the lowest scale, a dotted quarter note of A.
    const std::string pattern = "000 00 0001 00000011  100 01100  010 00  001 1010 010 01";
    const ClipPointer clip = clipOf(fromBits(kRingtoneStart + pattern + "000 00 0000 00000000"));
    CHECK(clip->info().length == 3 * 900ms);
    CHECK(pitchOf(started(clip)) == hertz(440));
    CHECK(clipOf(fromBits(kRingtoneStart + pattern + "000 01 0000 11111111 111"))->info().length == 2 * 900ms);
}

TEST_CASE("sound: iMelody has octaves, repeats and folded lines") {
    const ClipPointer clip = clipOf("BEGIN:IMELODY\r\nBEAT:60\r\nMelody:*3a2(vibeon#c3.\r\n r4@2)&b2;\r\nEND:IMELODY");
    CHECK(clip->info().length == 1s + 2 * (750ms + 250ms) + Time(2s) / 3);
    CHECK(pitchOf(started(clip)) == hertz(440));
}

TEST_CASE("sound: SMAF scores of both generations, and its recorded sound") {
    CHECK(clipOf(kHandySmaf)->info().length == 1s);
    if (rendersMidi()) CHECK(pitchOf(started(clipOf(kHandySmaf))) == hertz(440));

    // A tree of the bytes 00, 80 and 45, and the sequence 00 80 45 45: A4 for 69 steps.
    const std::string packed = "\0\0\0\x04"s + fromBits("1 0 00000000 1 0 10000000 0 01000101  0 10 11 11");
    const std::string compressed = "\x01\0\x02\x02"s + std::string(16, '\0') + chunk("Mtsq", packed);
    CHECK(clipOf(chunk("MMMD", chunk("MTR\x05", compressed)))->info().length == 276ms);

    // ADPCM at 8 kHz that rises for eight samples and falls for eight.
    std::string wave = "\x77\x77\x77\xFF";
    while (wave.size() < 2000) wave += "\x33\x33\x44\x33\xBB\xBB\xCC\xBB";
    const std::string audio = "\0\0\x11\0\x02\x02"s + chunk("Atsq", "\0\x01\x7D\0\0\0\0"s) + chunk("Awa\x01", wave);
    const ClipPointer recorded = clipOf(chunk("MMMD", chunk("ATR\0"s, audio)));
    CHECK(recorded->info().length == 501ms);
    CHECK(pitchOf(started(recorded)) == hertz(500));
}

std::string squareWav() {
    std::string wav = "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1F\0\0\x40\x1F\0\0\x01\0\x08\0data\0\0\0\0"s;
    for (int i = 0; i < 2000; ++i) wav += i % 16 < 8 ? '\x40' : '\xC0';
    return wav;
}

TEST_CASE("sound: a WAV whose sizes were never filled in plays whole") {
    CHECK(clipOf(squareWav())->info().length == 250ms);
    CHECK(pitchOf(started(clipOf(squareWav()))) == hertz(500));
}

TEST_CASE("sound: a WAV ends where it says, whatever follows it") {
    std::string wav = squareWav();
    wav.replace(4, 2, "\xF4\x07");
    wav.replace(40, 2, "\xD0\x07");
    CHECK(clipOf(wav + wav)->info().length == 250ms);
}

TEST_CASE("sound: libsndfile is given only the documented formats") {
    CHECK(clipOf("ID3\x03\0\0\0\0\0\x01x\0\0"s + squareWav())->info().length == 250ms);
    CHECK(clipOf(".snd\0\0\0\x18\0\0\0\x50\0\0\0\x01\0\0\x1F\x40\0\0\0\x01"s + std::string(80, 'x'))->info().length ==
          10ms);
    // The Portable Voice Format, which libsndfile reads.
    CHECK_THROWS_WITH(clipOf("PVF1\n1 8000 8\n" + std::string(80, 'x')), "the format is unknown");
    std::string manyChannels = squareWav();
    manyChannels[22] = manyChannels[32] = 9;
    CHECK_THROWS_WITH(clipOf(manyChannels), "there are more than 8 channels");
}

TEST_CASE("sound: Ogg and FLAC play") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/sound";
    const std::vector<short> quarterSecond(2000);
    for (const int format : {SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_FLAC | SF_FORMAT_PCM_16}) {
        SF_INFO info{.samplerate = 8000, .channels = 1, .format = format};
        SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
        REQUIRE(file);
        sf_write_short(file, quarterSecond.data(), std::ssize(quarterSecond));
        sf_close(file);
        CHECK(readClip(readFile(path, 1 << 20))->info().length == 250ms);
    }
}

TEST_CASE("sound: repeats that add no tone are bounded, and counted") {
    std::string idleRingtone = kRingtoneStart + "000 00 1111 11111111  100 11111";
    for (int i = 0; i < 253; ++i) idleRingtone += "010 00";
    for (const std::string& file : {"BEGIN:IMELODY\nMELODY:(@0)"s, fromBits(idleRingtone + "001 0000 101 11")}) {
        const size_t steps = clipOf(file)->info().steps;
        CHECK(steps > 4 * 65536);
        CHECK(steps < 5 * 65536);
    }
    // A tree of one leaf, and a size of 4 GiB.
    CHECK(expandSmafSequence(asBytes("\xFF\xFF\xFF\xFF\0\0"s)).size() == 48);
}

TEST_CASE("sound: a MIDI file's title is cut short") {
    const ClipPointer clip = clipOf(midiFile("\0\xFF\x03\x90\0"s + std::string(2048, 'a') + kTune));
    CHECK(clip->info().tags.at("title") == std::string(1024, 'a'));
}

TEST_CASE("sound: a flood of MIDI events is spread out, and none is lost" * doctest::skip(!rendersMidi())) {
    std::vector<MidiEvent> events(100'000, {0s, {MidiMessage::kController, 1, 0}});
    events.push_back({0s, {MidiMessage::kNoteOn, 69, 127}});
    const ClipPointer clip = midiClip({"audio/midi", 2s}, events);
    CHECK(findBursts(heard(started(clip), 1s)).at(0).startSeconds > 0.2);
    CHECK(clip->effortToReach(0s) == 0s);
    CHECK(clip->effortToReach(1s) > 5ms);
}

// A tone that takes a tenth of a second to start.
struct SlowClip final : Clip {
    explicit SlowClip(Time length) : Clip({"audio/slow", length}) {}
    std::unique_ptr<Voice> open() const override { return tone->open(); }
    Time effortToReach(Time /*position*/) const override {
        ++starts;
        return 100ms;
    }

    ClipPointer tone = clipOf("\xFE\x01\x45\x7F"s);
    mutable int starts = 0;
};

TEST_CASE("sound: after a rollback, only a sound that has moved starts again") {
    const auto clip = std::make_shared<SlowClip>(2s);
    const PlayState same = started(clip);
    const PlayState moved = started(clip, 500ms);
    Mixer mixer({});
    mixer.play(1, same);
    mixer.advance(200ms);
    mixer.follow({{1, &same}});
    CHECK(clip->starts == 1);
    mixer.follow({{1, &moved}});
    CHECK(clip->starts == 2);
    mixer.follow({});
    std::vector<int16_t> samples;
    mixer.take(200ms, 300ms, samples);
    CHECK(findBursts(samples).empty());
}

TEST_CASE("sound: the mixer spends no more on starting voices than the time that passes") {
    const auto looped = std::make_shared<SlowClip>(5ms);
    heard(started(looped, {}, Timeline::kForEver), 1s, 5ms);
    CHECK(looped->starts == 13);

    // Three starts use up the 250 ms that were saved, and owe 50 more. The last one is heard once they are repaid.
    const auto restarted = std::make_shared<SlowClip>(2s);
    Mixer mixer({});
    for (int i = 0; i < 1000; ++i) mixer.play(1, started(restarted));
    for (Time at{}; at < 200ms; at += 5ms) mixer.advance(at);
    std::vector<int16_t> samples;
    mixer.take({}, 200ms, samples);
    CHECK(restarted->starts == 4);
    CHECK(std::abs(findBursts(samples).at(0).startSeconds - 0.055) < 0.003);
}

TEST_CASE("AAC and wide-band AMR play, bare or in a container, and from any point") {
    // FFprobe counts 12 packets of AAC and 25 of AMR.
    constexpr Time kAacLength = Time(12 * 1024s) / 22'050;
    const std::string id3Tag = "ID3\3\0\0\0\0\1\0"s + std::string(128, '\0');
    const std::tuple<std::string, std::string, Time> sounds[] = {
        {soundFixture("a440.aac"), "audio/aac", kAacLength},
        {id3Tag + soundFixture("a440.aac"), "audio/aac", kAacLength},
        {id3Tag + id3Tag + std::string(9, '\0') + soundFixture("a440.aac"), "audio/aac", kAacLength},
        {soundFixture("a440.m4a"), "audio/mp4", kAacLength},
        {soundFixture("a440.awb"), "audio/amr-wb", 500ms},
        {soundFixture("a440.3gp"), "audio/amr-wb", 500ms},
    };
    for (const auto& [file, type, length] : sounds) {
        const ClipPointer clip = clipOf(file);
        CHECK(clip->info().contentType == type);
        CHECK(clip->info().length == length);
        CHECK(pitchOf(started(clip)) == hertz(440));
        CHECK(pitchOf(started(clip, 200ms)) == hertz(440));
    }
    CHECK_THROWS_WITH(clipOf(soundFixture("video.3gp")), "it is a video");
}

TEST_CASE("panning silences one side, and the equaliser changes one band") {
    PlayState playState = started(clipOf(soundFixture("a440.aac")));
    const auto levelWith = [&playState](OutputEffects effects) {
        Mixer mixer({});
        mixer.setEffects(effects);
        mixer.play(1, playState);
        std::vector<int16_t> samples;
        mixer.take({}, 300ms, samples);
        return findBursts(samples).at(0).level(440);
    };
    const double plain = levelWith({});
    CHECK(levelWith({0.5, 0.5, 0.5}) == doctest::Approx(plain / 2).epsilon(0.01));
    CHECK(levelWith({1, 2, 1}) > 1.5 * plain);
    CHECK(levelWith({1, 1, 2}) < 1.1 * plain);

    playState.pan = 1;
    const std::vector<int16_t> samples = heard(playState, 300ms);
    std::array<int, 2> peaks{};
    for (size_t at = 0; at < samples.size(); ++at) peaks.at(at % 2) = std::max<int>(peaks.at(at % 2), samples[at]);
    CHECK(peaks[0] == 0);
    CHECK(peaks[1] > 10'000);
}

TEST_CASE("sound: damaged files play or are refused") {
    const std::string seeds[] = {
        midiFile(kTune),
        kHandySmaf,
        squareWav().substr(0, 200),
        "#!AMR\n\x3C"s + std::string(100, '\x55'),
        "\xFE\x01\xFD\x0F\xFB\0\x45\x01\xFA\0\xF9\0\xF7\x03\x45\x01"s,
        fromBits(kRingtoneStart + "000 00 0001 00000011  100 01100  010 00  001 1010 010 01"),
        "BEGIN:IMELODY\nMELODY:V+*3a2(#c3.r4@2)&b2;\n",
        soundFixture("a440.aac"),
        soundFixture("a440.m4a"),
        soundFixture("a440.3gp"),
    };
    std::minstd_rand random(7);
    for (const std::string& seed : seeds) {
        int played = 0;
        for (int attempt = 0; attempt < 200; ++attempt) {
            std::string file = seed.substr(0, seed.size() - random() % 4);
            for (int i = 0; i < 2; ++i) file[random() % file.size()] = char(random());
            try {
                const ClipPointer clip = clipOf(file);
                REQUIRE(clip->info().length >= 0s);
                REQUIRE(heard(started(clip, clip->info().length / 2, Timeline::kForEver), 20ms).size() == 2 * 882);
                ++played;
            } catch (const SoundFormatError& refusal) {
                REQUIRE(*refusal.what() != '\0');
            }
        }
        CHECK(played > 0);
    }
}

}  // namespace
}  // namespace softkey::midp::sound_test
