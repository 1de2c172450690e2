#pragma once

#include "midp/media/formats/clip.h"

namespace softkey {
class Archive;
}

namespace softkey::midp {

// What a game made a clip from. A state holds this instead of the clip, whose form depends on the decoders.
struct ClipSource {
    // States hold these numbers.
    enum class Kind : uint8_t { Silence, File, ToneSequence, Tones, EndlessScore };

    // Throws SoundFormatError, or MissingLibraryError.
    ClipPointer read() const;
    size_t bytes() const { return data.size() + hertz.size() * (sizeof(float) + sizeof(int32_t)); }
    void serialize(Archive& archive);

    Kind kind = Kind::Silence;
    // Of a file or a tone sequence.
    Bytes data;
    // Of each tone.
    std::vector<float> hertz;
    std::vector<int32_t> millis;
    // Of the silence, or of the one that stands in where a state's sound cannot be read.
    std::string contentType;
    Time length{};
};

}  // namespace softkey::midp
