#include "midp/media/clip_source.h"

#include "base/archive/archive.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/midi_clip.h"
#include "midp/media/formats/tones.h"

namespace softkey::midp {
namespace {

ClipPointer tonesClip(std::span<const float> hertz, std::span<const int32_t> millis) {
    ToneWriter writer;
    for (size_t i = 0; i < hertz.size(); ++i) {
        // The gap keeps the repeated notes of a melody apart.
        const auto style = i + 1 < hertz.size() ? ToneWriter::Style::Natural : ToneWriter::Style::Continuous;
        writer.add(hertz[i], std::chrono::milliseconds(millis[i]), 1, style);
    }
    return writer.finish("audio/x-tone-seq");
}

}  // namespace

ClipPointer ClipSource::read() const {
    switch (kind) {
        case Kind::File: return readClip(data);
        case Kind::ToneSequence: return readToneSequence(data);
        case Kind::Tones: return tonesClip(hertz, millis);
        case Kind::EndlessScore: return midiClip({"audio/midi", Clip::kMaxLength}, {});
        case Kind::Silence: break;
    }
    return silentClip(contentType, length);
}

void ClipSource::serialize(Archive& archive) {
    archive("kind", kind, Kind::Silence, Kind::EndlessScore);
    archive("data", data);
    archive("hertz", hertz);
    archive("millis", millis);
    archive("contentType", contentType);
    archive("length", length);
    archive.require(hertz.size() == millis.size(), "its tones and their lengths differ in number");
}

}  // namespace softkey::midp
