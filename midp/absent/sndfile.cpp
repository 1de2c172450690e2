#include "base/missing_library.h"
#include "midp/media/formats/formats.h"
#include "midp/media/wav_writer.h"

namespace softkey::midp {

ClipPointer readSoundFile(ByteView /*bytes*/) {
    throw MissingLibraryError("recorded sound, such as WAV or MP3,", "libsndfile");
}

WavWriter::WavWriter(std::filesystem::path path) : path_(std::move(path)), file_(nullptr, nullptr) {
    throw MissingLibraryError("writing " + path_.string(), "libsndfile");
}

void WavWriter::write(std::span<const int16_t> /*samples*/) {
    throw MissingLibraryError("writing " + path_.string(), "libsndfile");
}

}  // namespace softkey::midp
