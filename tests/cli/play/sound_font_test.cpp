#include <doctest/doctest.h>

#include <cmath>
#include <cstring>

#include "tests/api/media/sound_meter.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

// Little-endian, of 16 bits each.
std::string wordsOf(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
    return bytes;
}

std::string riffChunk(const std::string& tag, const std::string& content) {
    return tag + wordsOf({static_cast<int>(content.size()), static_cast<int>(content.size() >> 16)}) + content;
}

std::string nameField(std::string name) {
    name.resize(20);
    return name;
}

// By the SoundFont 2.01 specification. Its one instrument is a sine of 630 Hz at the key that should be 440 Hz.
std::string sineFont() {
    constexpr int kPeriod = 70;
    constexpr int kLength = 10 * kPeriod;
    enum { Instrument = 41, SampleId = 53, SampleModes = 54 };
    std::string samples;
    for (int at = 0; at < kLength; ++at)
        samples += wordsOf({static_cast<int>(30'000 * std::sin(2 * M_PI * at / kPeriod))});
    samples += std::string(2 * 46, '\0');
    const std::string noModulators(10, '\0');
    const std::string header = wordsOf({0, 0, kLength, 0, kPeriod, 0, kLength - kPeriod, 0, 44'100, 0, 69, 0, 1});
    const std::string tables = riffChunk("phdr", nameField("Sine") + wordsOf({0, 0, 0, 0, 0, 0, 0, 0, 0}) +
                                                     nameField("EOP") + wordsOf({0, 0, 1, 0, 0, 0, 0, 0, 0})) +
                               riffChunk("pbag", wordsOf({0, 0, 1, 0})) + riffChunk("pmod", noModulators) +
                               riffChunk("pgen", wordsOf({Instrument, 0, 0, 0})) +
                               riffChunk("inst", nameField("Sine") + wordsOf({0}) + nameField("EOI") + wordsOf({1})) +
                               riffChunk("ibag", wordsOf({0, 0, 2, 0})) + riffChunk("imod", noModulators) +
                               riffChunk("igen", wordsOf({SampleModes, 1, SampleId, 0, 0, 0})) +
                               riffChunk("shdr", nameField("Sine") + header + nameField("EOS") + std::string(26, '\0'));
    const std::string info = riffChunk("ifil", wordsOf({2, 1})) + riffChunk("isng", nameField("EMU8000")) +
                             riffChunk("INAM", nameField("Sine"));
    return riffChunk("RIFF", "sfbk" + riffChunk("LIST", "INFO" + info) +
                                 riffChunk("LIST", "sdta" + riffChunk("smpl", samples)) +
                                 riffChunk("LIST", "pdta" + tables));
}

struct TuneProgram : Program {
    TuneProgram() {
        write("probe.jad", kTuneJad);
        write("sine.sf2", sineFont());
    }

    doctest::Approx pitchWith(const std::string& options) {
        REQUIRE_MESSAGE(play("wait 800ms", "--audio-out out.wav " + options) == 0, err);
        const std::string file = read("out.wav");
        const size_t start = file.find("data") + 8;
        std::vector<int16_t> samples((file.size() - start) / 2);
        std::memcpy(samples.data(), file.data() + start, 2 * samples.size());
        const std::vector<sound_meter::Burst> bursts = sound_meter::findBursts(samples);
        REQUIRE_FALSE(bursts.empty());
        return doctest::Approx(bursts.front().pitch()).epsilon(0.01);
    }
};

TEST_CASE_FIXTURE(TuneProgram, "MIDI is played on the SoundFont, by every phone, and the game runs the same") {
    CHECK(440 == pitchWith("--phones 3"));
    const nlohmann::json builtIn = report()["phones"];
    CHECK(630 == pitchWith("--phones 3 --soundfont sine.sf2"));
    CHECK(report()["phones"] == builtIn);
    write("mine.toml", "soundfont = 'sine.sf2'");
    CHECK(630 == pitchWith("--settings mine.toml"));
}

TEST_CASE_FIXTURE(TuneProgram, "neither a download, a state nor a recording chooses a SoundFont") {
    REQUIRE(play("wait 100ms", "--soundfont sine.sf2 --save-state a.state --record a.script") == 0);
    CHECK_FALSE(holds(read("a.script"), "sine"));
    CHECK(440 == pitchWith("--load-state a.state"));
    CHECK(630 == pitchWith("--load-state a.state --soundfont sine.sf2"));
    write("probe.toml", "soundfont = 'sine.sf2'");
    CHECK(440 == pitchWith(""));
}

TEST_CASE_FIXTURE(TuneProgram, "a SoundFont that is absent, cut short or none is refused by name") {
    write("cut.sf2", sineFont().substr(0, 1000));
    for (const auto& [name, cause] : {std::pair<std::string, std::string>{"absent.sf2", "No such file"},
                                      {"cut.sf2", "damaged"},
                                      {"probe.jar", "not a SoundFont"}}) {
        CHECK(play("wait 100ms", "--soundfont " + name) == 2);
        CHECK_MESSAGE((holds(err, name) && holds(err, cause)), err);
    }
}

}  // namespace
}  // namespace softkey::contract
