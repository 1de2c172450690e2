// Writes the sample's sound files into a folder. Each is one note, half a second long.

#include <opencore-amrnb/interf_enc.h>
#include <sndfile.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include "base/strict_math.h"

namespace {

using namespace std::string_literals;

std::string folder;
bool failed = false;

void save(const char* name, const std::string& bytes) {
    FILE* file = std::fopen((folder + name).c_str(), "wb");
    failed |= !file || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size();
    failed |= file && std::fclose(file) != 0;
}

std::vector<short> sine(double hertz, int rate, int channels = 1) {
    std::vector<short> samples(size_t(rate / 2) * channels);
    for (size_t i = 0; i < samples.size(); ++i) {
        const size_t frame = i / channels;
        samples[i] = short(10000 * softkey::strict::sin(2 * M_PI * hertz * double(frame) / rate));
    }
    return samples;
}

void saveEncoded(const char* name, int format, double hertz, int rate, int channels) {
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open((folder + name).c_str(), SFM_WRITE, &info);
    if (!file) {
        // An older libsndfile has no MP3. The sample then shows that entry as absent.
        std::fprintf(stderr, "make_sounds: left out %s: %s\n", name, sf_strerror(nullptr));
        return;
    }
    const std::vector<short> samples = sine(hertz, rate, channels);
    failed |= sf_write_short(file, samples.data(), std::ssize(samples)) != std::ssize(samples);
    sf_close(file);
}

std::string amr(double hertz) {
    constexpr size_t kFrameSamples = 160;
    std::string bytes = "#!AMR\n";
    const std::vector<short> samples = sine(hertz, 8000);
    void* encoder = Encoder_Interface_init(0);
    for (size_t at = 0; at + kFrameSamples <= samples.size(); at += kFrameSamples) {
        std::array<unsigned char, 64> frame{};
        bytes.append(frame.begin(),
                     frame.begin() + Encoder_Interface_Encode(encoder, MR122, &samples[at], frame.data(), 0));
    }
    Encoder_Interface_exit(encoder);
    return bytes;
}

std::string chunk(const std::string& tag, const std::string& body) {
    return tag + "\0\0"s + char(body.size() >> 8) + char(body.size()) + body;
}

std::string midi() {
    // One beat of an ocarina's E5, at the default 120 beats a minute.
    return chunk("MThd", "\0\0\0\x01\0\x60"s) + chunk("MTrk", "\0\xC0\x4F\0\x90\x4C\x7F\x60\x80\x4C\0\0\xFF\x2F\0"s);
}

std::string smaf() {
    // A mobile-standard score in steps of 4 ms, with an ocarina's G5.
    const std::string sequence = "\0\xC0\x4F\0\x90\x4F\x7F\x7D\x7D\xFF\x2F\0"s;
    const std::string track = "\x02\0\x02\x02"s + std::string(16, '\0') + chunk("Mtsq", sequence);
    return chunk("MMMD", chunk("CNTI", "\0\x32\x01\0\0"s) + chunk("MTR\x05", track) + "\0\0"s);
}

std::string nokiaRingtone() {
    const std::string bits =
        "00000010 01001010 0011101 010 00000001"  // two commands: ringing tone, sound; a temporary song of one pattern
        "000 00 0000 00000011"                    // pattern A, played once, of three instructions
        "100 01110  011 01"                       // 125 beats a minute, continuous
        "001 1010 010 00";                        // a quarter note of A, in the default scale: 880 Hz for 480 ms
    std::string bytes;
    int count = 0;
    for (const char bit : bits) {
        if (bit == ' ') continue;
        if (count % 8 == 0) bytes += '\0';
        bytes.back() = char(bytes.back() | (bit - '0') << (7 - count++ % 8));
    }
    return bytes + '\0';
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    folder = argv[1] + "/"s;
    std::filesystem::create_directories(folder);

    // SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, which headers before 1.1 lack.
    constexpr int kMp3 = 0x230082;
    saveEncoded("pcm16.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 698.46, 22050, 2);
    saveEncoded("pcm8.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 783.99, 11025, 1);
    saveEncoded("adpcm.wav", SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 880, 8000, 1);
    saveEncoded("note.mp3", kMp3, 987.77, 44100, 1);
    save("note.amr", amr(523.25));
    save("note.mid", midi());
    save("note.mmf", smaf());
    save("note.ott", nokiaRingtone());
    save("note.imy", "BEGIN:IMELODY\r\nVERSION:1.2\r\nFORMAT:CLASS1.0\r\nSTYLE:S1\r\nMELODY:*4b2\r\nEND:IMELODY\r\n");
    if (failed) std::perror(argv[1]);
    return failed ? 1 : 0;
}
