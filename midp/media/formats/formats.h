#pragma once

// The reader of each format. All throw SoundFormatError when nothing can be played, or MissingLibraryError in a build
// without the library that they need.

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// What follows any ID3 tags, and the zeros that often come after them.
ByteView afterTagsAndPadding(ByteView bytes);

// A Standard MIDI File, from its "MThd".
ClipPointer readMidiFile(ByteView bytes);
// Yamaha's SMAF (.mmf).
ClipPointer readSmaf(ByteView bytes);
// WAV in all its encodings, MP3, AU, AIFF, Ogg and FLAC, through libsndfile.
ClipPointer readSoundFile(ByteView bytes);
enum class AmrBand { Narrow, Wide };
// AMR, from the frame that follows its signature.
ClipPointer readAmr(ByteView frames, AmrBand band);
// AAC as a stream of ADTS frames (.aac), from its first.
ClipPointer readAdts(ByteView bytes);
bool startsWithAdts(ByteView bytes);
// The AAC or AMR of an MP4 or 3GP file that has no video.
ClipPointer readMp4(ByteView bytes);
// ToneControl's format. Unlike the others it is strict, because the API promises an exception.
ClipPointer readToneSequence(ByteView bytes);
// A ringing tone of Nokia's Smart Messaging (.ott).
ClipPointer readNokiaRingtone(ByteView bytes);
ClipPointer readImelody(std::string_view text);

}  // namespace softkey::midp
