#include <array>

#include "base/byte_reader.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/tones.h"

namespace softkey::midp {
namespace {

class NokiaRingtone {
public:
    explicit NokiaRingtone(ByteView bytes) : in_(bytes) {}

    ClipPointer read() {
        skipHeader();
        for (uint32_t patterns = in_.bits(8); patterns > 0 && readPattern(); --patterns) {
        }
        if (writer_.length() == Time(0)) throw SoundFormatError("the ringtone has no notes");
        return writer_.finish("audio/x-nokia-ringtone");
    }

private:
    enum class Operation { PatternHeader, Note, Scale, Style, Tempo, Volume };
    struct Instruction {
        Operation operation;
        uint32_t operand;
    };

    void skipHeader() {
        constexpr uint32_t kUnicode = 0x22;
        constexpr uint32_t kSound = 0x1D;
        constexpr uint32_t kBasicSong = 1;
        // The count of commands, and the one that says "ringing tone".
        in_.bits(16);
        uint32_t command = in_.bits(7);
        const bool unicode = command == kUnicode;
        if (unicode) {
            in_.skipToByte();
            command = in_.bits(7);
        }
        if (command != kSound) throw SoundFormatError("the ringtone has no sound command");
        if (in_.bits(3) != kBasicSong) return;
        for (uint32_t title = in_.bits(4); title > 0; --title) in_.bits(unicode ? 16 : 8);
    }

    // Returns whether the song can go on.
    bool readPattern() {
        constexpr uint32_t kForEver = 15;
        constexpr std::array kOperandBits{0, 9, 2, 2, 5, 4};
        if (Operation(in_.bits(3)) != Operation::PatternHeader) return false;
        std::vector<Instruction>& pattern = patterns_.at(in_.bits(2));
        const uint32_t repeats = in_.bits(4);
        // A length of zero plays the pattern as it was last defined.
        const uint32_t length = in_.bits(8);
        if (in_.overran()) return false;
        if (length > 0) pattern.clear();
        bool whole = true;
        for (uint32_t i = 0; i < length && whole; ++i) {
            const uint32_t code = in_.bits(3);
            whole = code > 0 && code < kOperandBits.size();
            const uint32_t operand = whole ? in_.bits(kOperandBits.at(code)) : 0;
            whole = whole && !in_.overran();
            if (whole) pattern.push_back({Operation(code), operand});
        }
        for (uint32_t pass = 0; pass <= repeats; ++pass) play(pattern);
        if (repeats != kForEver) return whole;
        for (Time before{-1}; writer_.length() > before && writer_.length() < ToneWriter::kEndlessLength;) {
            before = writer_.length();
            play(pattern);
        }
        return false;
    }

    void play(const std::vector<Instruction>& pattern) {
        constexpr std::array kTempos{25,  28,  31,  35,  40,  45,  50,  56,  63,  70,  80,  90,  100, 112, 125, 140,
                                     160, 180, 200, 225, 250, 285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900};
        int scale = 1;
        auto style = ToneWriter::Style::Natural;
        for (const auto [operation, operand] : pattern) {
            if (!writer_.step()) return;
            if (operation == Operation::Scale) scale = int(operand);
            if (operation == Operation::Style && operand <= 2) style = ToneWriter::Style(operand);
            if (operation == Operation::Tempo) tempo_ = kTempos.at(operand);
            if (operation == Operation::Volume) volume_ = std::min(1.0F, float(operand) / 7);
            if (operation != Operation::Note) continue;
            // Notes run from 1, which is C, to 12. The rest are pauses or reserved.
            const int note = int(operand >> 5);
            const float hertz = note >= 1 && note <= 12 ? noteFrequency(59 + note + 12 * scale) : 0;
            writer_.add(hertz, noteLength(tempo_, std::min<int>(operand >> 2 & 7, 5), operand & 3), volume_, style);
        }
    }

    BitReader in_;
    std::array<std::vector<Instruction>, 4> patterns_;
    int tempo_ = 63;
    float volume_ = 1;
    ToneWriter writer_;
};

}  // namespace

ClipPointer readNokiaRingtone(ByteView bytes) {
    return NokiaRingtone(bytes).read();
}

}  // namespace softkey::midp
