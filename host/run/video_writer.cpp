#include "host/run/video_writer.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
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

// Starts ffmpeg with `input` as its stdin, in a process group of its own so that Ctrl+C lets it complete the file.
pid_t startFfmpeg(std::vector<const char*> arguments, int input) {
    arguments.insert(arguments.begin(), "ffmpeg");
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = -1;
    const int error =
        posix_spawnp(&child, "ffmpeg", &actions, &attributes, const_cast<char**>(arguments.data()), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error ? -1 : child;
}

}  // namespace

VideoWriter::VideoWriter(std::string path, Session& session) : path_(std::move(path)), session_(session) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw UsageError("--video: no pipe to ffmpeg could be made");
    const std::string target = "file:" + path_;
    std::vector<const char*> arguments{"-loglevel", "error", "-y", "-f", "avi", "-i", "pipe:0"};
    // Players expect 4:2:0 colour, which needs even sides.
    if (!path_.ends_with(".gif"))
        arguments.insert(arguments.end(), {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"});
    arguments.push_back(target.c_str());
    encoder_ = startFfmpeg(arguments, ends[0]);
    ::close(ends[0]);
    pipe_ = ends[1];
    if (encoder_ < 0) {
        ::close(pipe_);
        throw UsageError("--video needs the program ffmpeg, which is not installed");
    }
    const Bitmap picture = sideBySide(session_);
    send(aviHeader(picture.width, picture.height));
}

VideoWriter::~VideoWriter() {
    close();
}

void VideoWriter::follow() {
    sound_.insert(sound_.end(), session_.sound().begin(), session_.sound().end());
    sinceFrame_ += Session::kStep;
    if (sinceFrame_ * kFramesPerSecond < std::chrono::seconds(1)) return;
    sinceFrame_ = Time(0);
    send(aviChunk("00db", rawBytes(sideBySide(session_).pixels)) + aviChunk("01wb", rawBytes(sound_)));
    sound_.clear();
}

void VideoWriter::send(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(pipe_, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) throw UsageError(path_ + ": ffmpeg stopped before the video was complete");
        if (count > 0) bytes.remove_prefix(count);
    }
}

void VideoWriter::finish() {
    if (!close()) throw UsageError(path_ + ": ffmpeg could not write the video");
}

bool VideoWriter::close() {
    if (encoder_ < 0) return true;
    ::close(pipe_);
    int status = -1;
    waitpid(std::exchange(encoder_, -1), &status, 0);
    return status == 0;
}

}  // namespace softkey::host
