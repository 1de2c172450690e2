#include "base/os/midi_output.h"

#include <stdexcept>

namespace softkey {

MidiOutput::MidiOutput() {
    throw std::runtime_error("Linux has no synthesiser of its own");
}

MidiOutput::~MidiOutput() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): Windows' uses its device.
void MidiOutput::send(uint8_t /*status*/, uint8_t /*first*/, uint8_t /*second*/) const {}

}  // namespace softkey
