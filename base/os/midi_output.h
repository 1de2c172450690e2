#pragma once

#include <cstdint>

namespace softkey {

// The system's own synthesiser, which plays straight to the speakers. Only Windows has one.
class MidiOutput {
public:
    // Throws std::runtime_error, with the cause.
    MidiOutput();
    MidiOutput(const MidiOutput&) = delete;
    MidiOutput& operator=(const MidiOutput&) = delete;
    // NOLINTNEXTLINE(performance-trivially-destructible): Windows closes its device.
    ~MidiOutput();

    void send(uint8_t status, uint8_t first, uint8_t second) const;

private:
    [[maybe_unused]] void* device_ = nullptr;
};

}  // namespace softkey
