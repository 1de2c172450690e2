#include "host/run/video_writer.h"

#include <system_error>
#include <utility>

#include "host/core/session/pictures.h"
#include "host/core/usage_error.h"
#include "midp/media/sound.h"

namespace softkey::host {
namespace {

std::string littleEndian(std::initializer_list<int64_t> words) {
    std::string bytes;
    for (const int64_t word : words) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
    }
    return bytes;
}

std::string aviChunk(const std::string& tag, std::string_view content) {
    return (tag + littleEndian({std::ssize(content)})).append(content);
}

template <class T>
std::string_view rawBytes(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

// Lengths are left at zero, as in any AVI that is still being written.
std::string aviHeader(int width, int height) {
    constexpr int kRate = VideoWriter::kFramesPerSecond;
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

Bitmap cropped(const Bitmap& picture, Rect bounds) {
    Bitmap result(static_cast<int>(bounds.width), static_cast<int>(bounds.height));
    for (int y = 0; y < std::min(picture.height, result.height); ++y)
        std::copy_n(picture.row(y), std::min(picture.width, result.width), result.row(y));
    return result;
}

ChildProcess startFfmpeg(const std::string& path) {
    std::vector<std::string> command{"ffmpeg", "-loglevel", "error", "-y", "-f", "avi", "-i", "pipe:0"};
    // Players expect 4:2:0 colour, which needs even sides.
    if (!path.ends_with(".gif")) command.insert(command.end(), {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"});
    command.push_back("file:" + path);
    try {
        return ChildProcess::pipeTo(command);
    } catch (const std::system_error& error) {
        const bool isAbsent = error.code() == std::errc::no_such_file_or_directory;
        throw UsageError("--video needs the program ffmpeg, which " +
                         (isAbsent ? "is not installed" : "cannot be started: " + error.code().message()));
    }
}

}  // namespace

VideoWriter::VideoWriter(std::string path, Session& session)
    : path_(std::move(path)), session_(session), encoder_(startFfmpeg(path_)) {
    const Bitmap picture = sideBySide(session_);
    bounds_ = picture.bounds();
    send(aviHeader(picture.width, picture.height));
}

VideoWriter::~VideoWriter() {
    // What was sent still makes a file that plays.
    encoder_.wait();
}

void VideoWriter::follow() {
    sound_.insert(sound_.end(), session_.sound().begin(), session_.sound().end());
    sinceFrame_ += Session::kStep;
    if (sinceFrame_ * kFramesPerSecond < std::chrono::seconds(1)) return;
    sinceFrame_ = Time(0);
    Bitmap picture = sideBySide(session_);
    // In netplay a phone may join after the video's size has been fixed.
    if (picture.bounds() != bounds_) picture = cropped(picture, bounds_);
    send(aviChunk("00db", rawBytes(picture.pixels)) + aviChunk("01wb", rawBytes(sound_)));
    sound_.clear();
}

void VideoWriter::send(std::string_view bytes) {
    if (!encoder_.write(bytes)) throw UsageError(path_ + ": ffmpeg stopped before the video was complete");
}

void VideoWriter::finish() {
    if (!encoder_.wait().succeeded) throw UsageError(path_ + ": ffmpeg could not write the video");
}

}  // namespace softkey::host
