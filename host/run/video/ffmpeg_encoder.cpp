#include <system_error>
#include <utility>

#include "base/byte_reader.h"
#include "base/os/files.h"
#include "base/os/process.h"
#include "host/core/usage_error.h"
#include "host/run/video/video_encoder.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::host {
namespace {

std::string littleEndian(std::initializer_list<int64_t> words) {
    Bytes bytes;
    for (const int64_t word : words) appendLittleEndian(bytes, word, sizeof(uint32_t));
    return std::string(asText(bytes));
}

std::string aviChunk(const std::string& tag, std::string_view content) {
    return (tag + littleEndian({std::ssize(content)})).append(content);
}

template <class T>
std::string_view rawBytes(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

// Lengths are left at zero, as in any AVI that is still being written.
std::string aviHeader(int width, int height) {
    constexpr int kRate = VideoEncoder::kFramesPerSecond;
    constexpr int kBlock = midp::kSoundChannels * sizeof(int16_t);
    constexpr int kPcm = 1;
    const auto halves = [](int low, int high) { return low | high << 16; };
    const auto stream = [](const std::string& type, int rate, int sampleSize, const std::string& format) {
        const std::string header = type + littleEndian({0, 0, 0, 0, 1, rate, 0, 0, 0, -1, sampleSize, 0, 0});
        return aviChunk("LIST", "strl" + aviChunk("strh", header) + aviChunk("strf", format));
    };
    const std::string main = littleEndian({1'000'000 / kRate, 0, 0, 0, 0, 0, 2, 0, width, height, 0, 0, 0, 0});
    // A negative height puts the top row first.
    const std::string bitmap = littleEndian({40, width, -height, halves(1, 32), 0, 0, 0, 0, 0, 0});
    const std::string wave = littleEndian(
        {halves(kPcm, midp::kSoundChannels), midp::kSoundRate, midp::kSoundRate * kBlock, halves(kBlock, 16)});
    const std::string streams = stream("vids", kRate, 0, bitmap) + stream("auds", midp::kSoundRate, kBlock, wave);
    return aviChunk("RIFF", "") + "AVI " + aviChunk("LIST", "hdrl" + aviChunk("avih", main) + streams) +
           aviChunk("LIST", "") + "movi";
}

ChildProcess startFfmpeg(const std::string& path, bool hurried) {
    std::vector<std::string> command{"ffmpeg", "-loglevel", "error", "-y", "-f", "avi", "-i", "pipe:0"};
    // Players expect 4:2:0 colour, which needs even sides.
    command.insert(command.end(), {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"});
    if (hurried) command.insert(command.end(), {"-preset", "veryfast"});
    command.push_back("file:" + path);
    try {
        return ChildProcess::pipeTo(command);
    } catch (const std::system_error& error) {
        const bool isAbsent = error.code() == std::errc::no_such_file_or_directory;
        throw UsageError("a video other than a GIF needs the program ffmpeg, which " +
                         (isAbsent ? "is not installed" : "cannot be started: " + error.code().message()));
    }
}

// Pictures and sound travel as one uncompressed AVI stream, since with two pipes each program could wait on the other.
class FfmpegEncoder final : public VideoEncoder {
public:
    FfmpegEncoder(std::string path, int width, int height, bool hurried)
        : path_(std::move(path)), process_(startFfmpeg(path_, hurried)) {
        send(aviHeader(width, height));
    }
    FfmpegEncoder(const FfmpegEncoder&) = delete;
    FfmpegEncoder& operator=(const FfmpegEncoder&) = delete;
    // What was sent still makes a file that plays.
    ~FfmpegEncoder() override { process_.wait(); }

    void add(const Bitmap& picture, std::span<const int16_t> sound) override {
        send(aviChunk("00db", rawBytes(std::span(picture.pixels))) + aviChunk("01wb", rawBytes(sound)));
    }
    void finish() override {
        if (!process_.wait().succeeded) throw UsageError(path_ + ": ffmpeg could not write the video");
    }

private:
    void send(std::string_view bytes) {
        if (!process_.write(bytes)) throw UsageError(path_ + ": ffmpeg stopped before the video was complete");
    }

    std::string path_;
    ChildProcess process_;
};

}  // namespace

std::unique_ptr<VideoEncoder> ffmpegEncoder(const std::string& path, int width, int height, bool hurried) {
    return std::make_unique<FfmpegEncoder>(path, width, height, hurried);
}

}  // namespace softkey::host
