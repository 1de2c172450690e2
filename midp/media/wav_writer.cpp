#include "midp/media/wav_writer.h"

#include <sndfile.h>

#include <stdexcept>

#include "base/os/paths.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::midp {

WavWriter::WavWriter(std::filesystem::path path) : path_(std::move(path)), file_(nullptr, sf_close) {
    SF_INFO info{.samplerate = kSoundRate, .channels = kSoundChannels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    std::error_code reportedOnOpening;
    std::filesystem::create_directories(path_.parent_path(), reportedOnOpening);
#ifdef _WIN32
    file_.reset(sf_wchar_open(path_.c_str(), SFM_WRITE, &info));
#else
    file_.reset(sf_open(path_.c_str(), SFM_WRITE, &info));
#endif
    if (!file_) throw std::runtime_error("cannot write " + pathText(path_) + ": " + sf_strerror(nullptr));
}

void WavWriter::write(std::span<const int16_t> samples) {
    const auto count = static_cast<sf_count_t>(samples.size());
    if (sf_write_short(file_.get(), samples.data(), count) != count) {
        throw std::runtime_error("cannot write " + pathText(path_) + ": " + sf_strerror(file_.get()));
    }
}

}  // namespace softkey::midp
