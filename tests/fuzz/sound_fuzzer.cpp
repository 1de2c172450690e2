// Reads the input as a sound in any format, ringtones and tone sequences among them, and plays parts of it.

#include "midp/media/formats/clip.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

void tryInput(ByteView input) {
    try {
        const midp::ClipPointer clip = midp::readClip(input);
        const std::unique_ptr<midp::Voice> voice = clip->open();
        std::vector<midp::SoundFrame> frames(256);
        for (const Time position : {Time(0), clip->info().length / 2, clip->info().length}) {
            voice->seek(position);
            voice->render(frames, {});
        }
        voice->finish();
    } catch (const midp::SoundFormatError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    return filesIn("samples/sound/sounds", "");
}

}  // namespace softkey::fuzz
