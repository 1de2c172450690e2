#include <sndfile.h>

#include <cstring>

#include "midp/media/formats/byte_cursor.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/sampled.h"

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

class SoundFileVoice final : public SampledVoice {
public:
    SoundFileVoice(ByteView bytes, int rate) : SampledVoice(rate), bytes_(bytes) {}

private:
    static constexpr int kBlockFrames = 1024;

    void seekToFrame(int64_t frame) override {
        if (reader_ && reader_->file() && sf_seek(reader_->file(), frame, SEEK_SET) == frame) return;
        reader_ = std::make_unique<SoundFileReader>(bytes_);
        if (!reader_->file() || frame == 0 || sf_seek(reader_->file(), frame, SEEK_SET) == frame) return;
        // Some encodings, GSM among them, can only be read through.
        while (frame > 0 && readBlock(std::min<int64_t>(frame, kBlockFrames)) > 0) frame -= kBlockFrames;
    }
    void decode(std::vector<SoundFrame>& frames) override {
        if (!reader_->file()) return;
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
    SoundFileClip(ClipInfo info, Bytes bytes, int rate)
        : Clip(std::move(info)), bytes_(std::move(bytes)), rate_(rate) {}

    std::unique_ptr<Voice> open() const override { return std::make_unique<SoundFileVoice>(bytes_, rate_); }

private:
    Bytes bytes_;
    int rate_;
};

// libsndfile wants an MP3 to start with its first frame, but tags are often followed by padding.
ByteView withoutMp3Padding(ByteView bytes) {
    ByteCursor in(bytes);
    while (asText(in.rest()).starts_with("ID3")) {
        in.take(6);
        uint32_t size = 0;
        for (int i = 0; i < 4; ++i) size = size << 7 | (in.byte() & 0x7F);
        in.take(size);
    }
    while (!in.atEnd() && in.peek() == 0) in.byte();
    return in.peek() == 0xFF ? in.rest() : bytes;
}

// Recorders that stream leave a WAV's sizes at zero, which libsndfile takes at its word.
void repairWavSizes(Bytes& bytes) {
    const std::string_view text = asText(bytes);
    const size_t data = text.substr(0, 256).find("data");
    if (!text.starts_with("RIFF") || data == std::string_view::npos || data + 8 > bytes.size()) return;
    const auto store = [&](size_t at) {
        for (size_t i = 0; i < 4; ++i) bytes[at + i] = uint8_t((bytes.size() - at - 4) >> (8 * i));
    };
    if (text.substr(data + 4, 4).find_first_not_of('\0') == std::string_view::npos) store(data + 4);
    store(4);
}

const char* contentTypeOf(int format) {
    // SF_FORMAT_MPEG, which headers before 1.1 lack.
    constexpr int kMpeg = 0x230000;
    switch (format & SF_FORMAT_TYPEMASK) {
        case kMpeg: return "audio/mpeg";
        case SF_FORMAT_AU: return "audio/basic";
        case SF_FORMAT_AIFF: return "audio/x-aiff";
        case SF_FORMAT_OGG: return "audio/ogg";
        default: return "audio/x-wav";
    }
}

}  // namespace

ClipPointer readSoundFile(ByteView bytes) {
    const ByteView trimmed = withoutMp3Padding(bytes);
    Bytes copy(trimmed.begin(), trimmed.end());
    repairWavSizes(copy);

    ClipInfo info{.bytes = copy.size()};
    int rate = 0;
    {
        const SoundFileReader reader(copy);
        if (!reader.file()) throw SoundFormatError("the format is unknown, or its header is damaged");
        rate = reader.info().samplerate;
        info.contentType = contentTypeOf(reader.info().format);
        info.length = lengthOfFrames(reader.info().frames, rate);
        for (const auto& [key, field] : {std::pair{"author", SF_STR_ARTIST},
                                         {"copyright", SF_STR_COPYRIGHT},
                                         {"date", SF_STR_DATE},
                                         {"title", SF_STR_TITLE}}) {
            if (const char* value = sf_get_string(reader.file(), field)) info.tags[key] = value;
        }
    }
    return std::make_shared<SoundFileClip>(std::move(info), std::move(copy), rate);
}

}  // namespace softkey::midp
