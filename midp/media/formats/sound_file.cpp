#include <sndfile.h>

#include <cstring>
#include <mutex>

#include "midp/media/formats/formats.h"
#include "midp/media/formats/sampled.h"
#include "midp/media/formats/sound_rate.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

// libsndfile, reading from memory.
class SoundFileReader {
public:
    explicit SoundFileReader(ByteView bytes) : bytes_(bytes) {
        SF_VIRTUAL_IO io{
            .get_filelen = [](void* self) -> sf_count_t { return std::ssize(of(self).bytes_); },
            .seek = [](sf_count_t offset, int whence, void* self) { return of(self).seek(offset, whence); },
            .read = [](void* to, sf_count_t count, void* self) { return of(self).read(to, count); },
            .tell = [](void* self) { return of(self).position_; },
        };
        // Opening writes to variables that all of libsndfile's files share, and phones run side by side.
        static std::mutex opening;
        const std::lock_guard lock(opening);
        file_.reset(sf_open_virtual(&io, SFM_READ, &info_, this));
    }
    SoundFileReader(const SoundFileReader&) = delete;
    SoundFileReader& operator=(const SoundFileReader&) = delete;

    // Null if the bytes are not understood.
    SNDFILE* file() const { return file_.get(); }
    const SF_INFO& info() const { return info_; }

private:
    static SoundFileReader& of(void* self) { return *static_cast<SoundFileReader*>(self); }

    sf_count_t seek(sf_count_t offset, int whence) {
        const sf_count_t size = std::ssize(bytes_);
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position_ : size;
        return position_ = origin + std::clamp(offset, -origin, size - origin);
    }
    sf_count_t read(void* to, sf_count_t count) {
        count = std::clamp<sf_count_t>(count, 0, std::ssize(bytes_) - position_);
        std::copy_n(bytes_.begin() + position_, count, static_cast<uint8_t*>(to));
        position_ += count;
        return count;
    }

    ByteView bytes_;
    sf_count_t position_ = 0;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_{nullptr, sf_close};
};

// Some encodings, GSM among them, cannot seek and have to be decoded up to the place.
constexpr int64_t kMaxFramesReadThrough = 1 << 22;

class SoundFileVoice final : public SampledVoice {
public:
    SoundFileVoice(ByteView bytes, int rate) : SampledVoice(rate), bytes_(bytes) {}

private:
    static constexpr int kBlockFrames = 1024;

    void seekToFrame(int64_t frame) override {
        if (reader_ && reader_->file() && sf_seek(reader_->file(), frame, SEEK_SET) == frame) return;
        reader_ = std::make_unique<SoundFileReader>(bytes_);
        if (!reader_->file() || frame == 0) return;
        const bool arrived =
            reader_->info().seekable ? sf_seek(reader_->file(), frame, SEEK_SET) == frame : readThrough(frame);
        if (!arrived) reader_.reset();
    }

    bool readThrough(int64_t frames) {
        if (frames > kMaxFramesReadThrough) return false;
        while (frames > 0 && readBlock(std::min<int64_t>(frames, kBlockFrames)) > 0) frames -= kBlockFrames;
        return true;
    }

    void decode(std::vector<SoundFrame>& frames) override {
        if (!reader_ || !reader_->file()) return;
        const sf_count_t count = readBlock(kBlockFrames);
        const int channels = reader_->info().channels;
        // A file of floats can hold anything.
        const auto bounded = [](float sample) { return sample >= -1 ? std::min(sample, 1.0F) : -1.0F; };
        for (sf_count_t i = 0; i < count; ++i) {
            frames.push_back({bounded(block_[i * channels]), bounded(block_[i * channels + (channels > 1 ? 1 : 0)])});
        }
    }
    sf_count_t readBlock(sf_count_t frames) {
        block_.resize(frames * reader_->info().channels);
        return sf_readf_float(reader_->file(), block_.data(), frames);
    }

    ByteView bytes_;
    std::unique_ptr<SoundFileReader> reader_;
    std::vector<float> block_;
};

class SoundFileClip final : public Clip {
public:
    SoundFileClip(ClipInfo info, Bytes bytes, const SF_INFO& format)
        : Clip(std::move(info)), bytes_(std::move(bytes)), format_(format) {}
    std::unique_ptr<Voice> open() const override {
        return std::make_unique<SoundFileVoice>(bytes_, format_.samplerate);
    }
    Time effortToReach(Time position) const override {
        // Opening a file, or seeking in an MP3, may walk over all of it.
        constexpr Time kEffortPerByte{2};
        constexpr Time kEffortPerFrame{50};
        const int64_t decoded = format_.seekable ? 0 : framesIn(position, format_.samplerate);
        return kEffortPerByte * std::ssize(bytes_) + kEffortPerFrame * std::min(decoded, kMaxFramesReadThrough);
    }

private:
    Bytes bytes_;
    SF_INFO format_;
};

// The sync bits, and no reserved version, layer, bit rate or sample rate.
bool startsWithMpegFrame(ByteView bytes) {
    const uint32_t header = bigEndianAt(bytes, 0, 4);
    return header >> 21 == 0x7FF && (header >> 19 & 3) != 1 && (header >> 17 & 3) != 0 && (header >> 12 & 15) != 15 &&
           (header >> 10 & 3) != 3;
}

bool startsWithContainer(ByteView bytes) {
    SoundReader in(bytes);
    const std::string_view outer = asText(in.take(4));
    in.take(4);
    const std::string_view inner = asText(in.take(4));
    if (in.overran()) return false;
    if (outer == "RIFF" || outer == "RIFX") return inner == "WAVE";
    if (outer == "FORM") return inner == "AIFF" || inner == "AIFC";
    return outer == ".snd" || outer == "dns." || outer == "OggS" || outer == "fLaC";
}

// Recorders that stream leave a WAV's sizes at zero, which libsndfile takes at its word. Games pass a buffer that goes
// on past the file, which it refuses if another WAV follows.
void repairWav(Bytes& bytes) {
    const size_t data = asText(bytes).substr(0, 256).find("data");
    if (!asText(bytes).starts_with("RIFF") || data == std::string_view::npos || data + 8 > bytes.size()) return;
    const auto endOfChunk = [&](size_t at) { return at + 8 + littleEndianAt(bytes, at + 4, 4); };
    const auto extendToEnd = [&](size_t at) {
        for (size_t i = 0; i < 4; ++i) bytes[at + 4 + i] = uint8_t((bytes.size() - at - 8) >> (8 * i));
    };
    if (endOfChunk(data) == data + 8) extendToEnd(data);
    bytes.resize(std::min(bytes.size(), std::max(endOfChunk(0), endOfChunk(data))));
    extendToEnd(0);
}

// libsndfile is shown only what it knows by its first bytes. For anything else, an MP3 without a tag included, it looks
// for a Macintosh resource fork in the working folder. This also keeps a game from its twenty other parsers.
Bytes fileForLibrary(ByteView bytes) {
    const ByteView content = afterTagsAndPadding(bytes);
    Bytes file;
    if (startsWithMpegFrame(content)) {
        constexpr uint8_t kTagPadding = 10;
        file = {'I', 'D', '3', 3, 0, 0, 0, 0, 0, kTagPadding};
        file.resize(file.size() + kTagPadding);
    } else if (!startsWithContainer(content)) {
        throw SoundFormatError("the format is unknown");
    }
    file.insert(file.end(), content.begin(), content.end());
    repairWav(file);
    return file;
}

const char* contentTypeOf(int format) {
    // SF_FORMAT_MPEG, which headers before 1.1 lack.
    constexpr int kMpeg = 0x230000;
    switch (format & SF_FORMAT_TYPEMASK) {
        case kMpeg: return "audio/mpeg";
        case SF_FORMAT_AU: return "audio/basic";
        case SF_FORMAT_AIFF: return "audio/x-aiff";
        case SF_FORMAT_OGG: return "audio/ogg";
        case SF_FORMAT_FLAC: return "audio/flac";
        default: return "audio/x-wav";
    }
}

}  // namespace

ClipPointer readSoundFile(ByteView bytes) {
    constexpr int kMaxChannels = 8;
    Bytes file = fileForLibrary(bytes);
    ClipInfo info{.bytes = file.size()};
    SF_INFO format{};
    {
        const SoundFileReader reader(file);
        if (!reader.file()) throw SoundFormatError("the encoding is unknown, or the header is damaged");
        format = reader.info();
        if (format.channels > kMaxChannels) throw SoundFormatError("there are more than 8 channels");
        info.contentType = contentTypeOf(format.format);
        info.length = lengthOfFrames(format.frames, format.samplerate);
        for (const auto& [key, field] : {std::pair{"author", SF_STR_ARTIST},
                                         {"copyright", SF_STR_COPYRIGHT},
                                         {"date", SF_STR_DATE},
                                         {"title", SF_STR_TITLE}}) {
            if (const char* value = sf_get_string(reader.file(), field)) info.tags[key] = value;
        }
    }
    return std::make_shared<SoundFileClip>(std::move(info), std::move(file), format);
}

}  // namespace softkey::midp
