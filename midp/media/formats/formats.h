#pragma once

// The reader of each format. All throw SoundFormatError when nothing can be played, or MissingLibraryError in a build
// without the library that they need.

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// A Standard MIDI File, from its "MThd".
ClipPointer readMidiFile(ByteView bytes);
// Yamaha's SMAF (.mmf).
ClipPointer readSmaf(ByteView bytes);
// WAV in all its encodings, MP3, AU, AIFF, Ogg and FLAC, through libsndfile.
ClipPointer readSoundFile(ByteView bytes);
// Narrow-band AMR, from the frame that follows its signature.
ClipPointer readAmr(ByteView frames);
// ToneControl's format. Unlike the others it is strict, because the API promises an exception.
ClipPointer readToneSequence(ByteView bytes);
// A ringing tone of Nokia's Smart Messaging (.ott).
ClipPointer readNokiaRingtone(ByteView bytes);
ClipPointer readImelody(std::string_view text);

}  // namespace softkey::midp
