#include "base/os/files.h"
#include "base/text.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {

ByteView afterTagsAndPadding(ByteView bytes) {
    SoundReader in(bytes);
    while (asText(in.rest()).starts_with("ID3")) {
        in.take(6);
        uint32_t size = 0;
        for (int i = 0; i < 4; ++i) size = size << 7 | (in.u8() & 0x7F);
        in.take(size);
    }
    while (!in.atEnd() && in.peek() == 0) in.u8();
    return in.rest();
}

ClipPointer readClip(ByteView bytes) {
    const std::string_view text = asText(bytes);
    if (text.empty()) throw SoundFormatError("the data is empty");

    // RIFF and XMF wrap a MIDI file whole, and games put short headers of their own before one.
    constexpr size_t kHeaderRoom = 128;
    const bool wrapsMidi = text.starts_with("XMF_") || (text.starts_with("RIFF") && text.find("RMID") == 8);
    const size_t midi = (wrapsMidi ? text : text.substr(0, kHeaderRoom)).find("MThd");
    if (midi != std::string_view::npos) return readMidiFile(bytes.subspan(midi));

    constexpr std::string_view kAmrSignature = "#!AMR\n";
    if (text.starts_with(kAmrSignature)) return readAmr(bytes.subspan(kAmrSignature.size()), AmrBand::Narrow);
    constexpr std::string_view kWideSignature = "#!AMR-WB\n";
    if (text.starts_with(kWideSignature)) return readAmr(bytes.subspan(kWideSignature.size()), AmrBand::Wide);
    if (text.substr(0, 8).ends_with("ftyp")) return readMp4(bytes);
    if (const ByteView content = afterTagsAndPadding(bytes); startsWithAdts(content)) return readAdts(content);
    if (text.starts_with("MMMD")) return readSmaf(bytes);
    if (text.starts_with("\xFE\x01")) return readToneSequence(bytes);
    if (asciiLower(text.substr(0, kHeaderRoom)).find("begin:imelody") != std::string::npos) return readImelody(text);
    if (bytes.size() > 2 && bytes[0] <= 3 && bytes[1] >> 1 == 0x25) return readNokiaRingtone(bytes);

    if (text.starts_with("#!AMR")) throw SoundFormatError("AMR with several channels is not supported");
    return readSoundFile(bytes);
}

}  // namespace softkey::midp
