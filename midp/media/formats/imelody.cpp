#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/tones.h"

namespace softkey::midp {
namespace {

class Imelody {
public:
    explicit Imelody(std::string_view file) : text_(asciiLower(file)) {
        // A line that starts with a space continues the one before.
        std::erase(text_, '\r');
        for (size_t i = 0; i + 1 < text_.size(); ++i) {
            if (text_[i] == '\n' && (text_[i + 1] == ' ' || text_[i + 1] == '\t')) text_[i] = ' ';
        }
        std::erase_if(text_, [](char c) { return c == ' ' || c == '\t'; });
    }

    ClipPointer read() {
        tempo_ = std::clamp(setting("\nbeat:", tempo_), 25, 900);
        style_ = ToneWriter::Style(std::clamp(setting("\nstyle:", 0), 0, 2));
        volume_ = setting("\nvolume:", volume_);
        rest_ = field("\nmelody:");
        if (rest_.empty()) throw SoundFormatError("the iMelody has no melody");
        while (!rest_.empty() && writer_.step()) readElement();
        return writer_.finish("audio/imelody");
    }

private:
    std::string_view field(std::string_view name) const {
        const size_t found = text_.find(name);
        if (found == std::string::npos) return {};
        const std::string_view value = std::string_view(text_).substr(found + name.size());
        return value.substr(0, value.find('\n'));
    }
    int setting(std::string_view name, int otherwise) {
        rest_ = field(name);
        if (!accept("s")) accept("v");
        return number(otherwise);
    }
    bool accept(std::string_view word) {
        const bool found = rest_.starts_with(word);
        if (found) rest_.remove_prefix(word.size());
        return found;
    }
    // The index of the next character among these, or -1.
    int acceptOneOf(std::string_view characters) {
        const size_t index = rest_.empty() ? std::string_view::npos : characters.find(rest_.front());
        if (index == std::string_view::npos) return -1;
        rest_.remove_prefix(1);
        return int(index);
    }
    int number(int otherwise) {
        // A repeat reads its numbers anew on each pass.
        constexpr size_t kMaxDigits = 9;
        const char* end = rest_.data() + std::min(rest_.size(), kMaxDigits);
        rest_.remove_prefix(std::from_chars(rest_.data(), end, otherwise).ptr - rest_.data());
        return otherwise;
    }

    void readElement() {
        for (const char* lightOrVibrator : {"ledon", "ledoff", "vibeon", "vibeoff", "backon", "backoff"}) {
            if (accept(lightOrVibrator)) return;
        }
        if (accept("(")) {
            repeatFrom_ = rest_;
            passes_ = 0;
        } else if (accept("@")) {
            repeats_ = number(1);
        } else if (accept(")")) {
            const bool again = repeats_ == 0 ? writer_.length() < ToneWriter::kEndlessLength : ++passes_ < repeats_;
            if (again && !repeatFrom_.empty()) rest_ = repeatFrom_;
            repeats_ = 1;
        } else if (accept("*")) {
            octave_ = std::clamp(number(octave_), 0, 8);
        } else if (accept("v")) {
            volume_ = std::clamp(volume_, 0, 15);
            volume_ = accept("+") ? volume_ + 1 : accept("-") ? volume_ - 1 : number(volume_);
        } else {
            readNote();
        }
    }

    void readNote() {
        constexpr std::array kSemitones{0, 2, 4, 5, 7, 9, 11};
        const int accidental = accept("#") ? 1 : accept("&") ? -1 : 0;
        const int letter = acceptOneOf("cdefgabr");
        if (letter < 0) {
            if (!rest_.empty()) rest_.remove_prefix(1);
            return;
        }
        const int division = acceptOneOf("012345");
        const int modifier = acceptOneOf(".:;") + 1;
        const bool isRest = letter == std::ssize(kSemitones);
        const float hertz = isRest ? 0 : noteFrequency(12 * (octave_ + 2) + kSemitones.at(letter) + accidental);
        writer_.add(hertz, noteLength(tempo_, division < 0 ? 2 : division, modifier),
                    std::clamp(float(volume_) / 7, 0.0F, 1.0F), style_);
    }

    std::string text_;
    std::string_view rest_;
    std::string_view repeatFrom_;
    int repeats_ = 1;
    int passes_ = 0;
    int tempo_ = 120;
    int octave_ = 4;
    int volume_ = 7;
    ToneWriter::Style style_{};
    ToneWriter writer_;
};

}  // namespace

ClipPointer readImelody(std::string_view text) {
    return Imelody(text).read();
}

}  // namespace softkey::midp
