#pragma once

#include <memory>
#include <string>

namespace softkey::vm {
class Vm;
}

namespace softkey::midp {

class Synthesiser;

// Instruments of the player's choice for MIDI. Any number of phones may share one, on any threads.
class SoundFont {
public:
    // Reads an SF2 or SF3 file. Throws FileError, or MissingLibraryError in a build without FluidSynth.
    static std::shared_ptr<const SoundFont> open(const std::string& path);

    virtual ~SoundFont() = default;

    virtual std::unique_ptr<Synthesiser> openSynthesiser() const = 0;
};

// Null stands for the built-in instruments. Tunes that are playing go on from where they are.
void useSoundFont(vm::Vm& vm, std::shared_ptr<const SoundFont> font);

}  // namespace softkey::midp
