#include "base/missing_library.h"
#include "midp/media/formats/midi_clip.h"

namespace softkey::midp {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the one with Sonivox keeps its arguments.
ClipPointer midiClip(ClipInfo /*info*/, std::vector<MidiEvent> /*events*/) {
    throw MissingLibraryError("MIDI", "Sonivox");
}

}  // namespace softkey::midp
