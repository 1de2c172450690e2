#include <array>

#include "midp/media/formats/formats.h"
#include "midp/media/formats/tones.h"

namespace softkey::midp {
namespace {

// The whole format is pairs of a command, or a note, and its value.
class ToneSequence {
public:
    explicit ToneSequence(ByteView bytes) : bytes_(bytes) {}

    ClipPointer read() {
        require(bytes_.size() % 2 == 0, "an odd number of bytes");
        require(command(0) == kVersion && value(0) == 1, "no version 1");
        size_t at = 1;
        if (command(at) == kTempo) tempo_ = 4 * valueIn(at++, 5, 127, "a tempo out of range");
        if (command(at) == kResolution) resolution_ = valueIn(at++, 1, 127, "a resolution out of range");
        while (command(at) == kBlockStart) {
            const int number = valueIn(at++, 0, 127, "a block number out of range");
            const size_t end = checkEvents(at);
            require(command(end) == kBlockEnd && value(end) == number, "a block without its end");
            blocks_.at(number) = at;
            at = end + 1;
        }
        require(checkEvents(at) == bytes_.size() / 2, "an unknown event");
        play(at, 0);
        return writer_.finish("audio/x-tone-seq");
    }

private:
    static constexpr int kSilence = -1;
    static constexpr int kVersion = -2;
    static constexpr int kTempo = -3;
    static constexpr int kResolution = -4;
    static constexpr int kBlockStart = -5;
    static constexpr int kBlockEnd = -6;
    static constexpr int kPlayBlock = -7;
    static constexpr int kSetVolume = -8;
    static constexpr int kRepeat = -9;
    static constexpr int kPastEnd = -256;
    static constexpr int kMaxDepth = 128;

    static void require(bool holds, const char* fault) {
        if (!holds) throw SoundFormatError(std::string("the tone sequence has ") + fault);
    }
    int signedAt(size_t index) const {
        return index >= bytes_.size() ? kPastEnd : bytes_[index] < 128 ? bytes_[index] : bytes_[index] - 256;
    }
    int command(size_t pair) const { return signedAt(2 * pair); }
    int value(size_t pair) const { return signedAt(2 * pair + 1); }
    int valueIn(size_t pair, int least, int most, const char* fault) const {
        require(value(pair) >= least && value(pair) <= most, fault);
        return value(pair);
    }

    // Returns the first pair that is not an event.
    size_t checkEvents(size_t at) const {
        for (;; ++at) {
            if (command(at) >= kSilence) {
                valueIn(at, 1, 127, "a duration out of range");
            } else if (command(at) == kPlayBlock) {
                require(value(at) >= 0 && blocks_.at(value(at)) != 0, "an undefined block");
            } else if (command(at) == kSetVolume) {
                valueIn(at, 0, 100, "a volume out of range");
            } else if (command(at) == kRepeat) {
                valueIn(at, 2, 127, "a repeat count out of range");
                require(command(at + 1) >= kSilence, "a repeat without its tone");
            } else {
                return at;
            }
        }
    }

    void play(size_t at, int depth) {
        require(depth <= kMaxDepth, "a block that plays itself");
        for (int count = 1; command(at) != kBlockEnd && command(at) != kPastEnd; ++at) {
            if (!writer_.step()) return;
            if (command(at) == kPlayBlock) play(blocks_.at(value(at)), depth + 1);
            if (command(at) == kSetVolume) volume_ = float(value(at)) / 100;
            if (command(at) == kRepeat) count = value(at);
            if (command(at) < kSilence) continue;
            const Time length = noteLength(tempo_, 0, 0) * value(at) / resolution_;
            const float hertz = command(at) == kSilence ? 0 : noteFrequency(command(at));
            for (; count > 0; --count) writer_.add(hertz, length, volume_);
            count = 1;
        }
    }

    ByteView bytes_;
    int tempo_ = 120;
    int resolution_ = 64;
    float volume_ = 1;
    // The first pair of each block, or 0.
    std::array<size_t, 128> blocks_{};
    ToneWriter writer_;
};

}  // namespace

ClipPointer readToneSequence(ByteView bytes) {
    return ToneSequence(bytes).read();
}

}  // namespace softkey::midp
