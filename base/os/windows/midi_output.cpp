#include "base/os/midi_output.h"

#include "base/os/windows/win32.h"
// These need Windows' own header first.
#include <mmsystem.h>

#include <stdexcept>

namespace softkey {

MidiOutput::MidiOutput() {
    HMIDIOUT device = nullptr;
    if (const MMRESULT result = midiOutOpen(&device, MIDI_MAPPER, 0, 0, CALLBACK_NULL); result != MMSYSERR_NOERROR) {
        wchar_t cause[MAXERRORLENGTH] = L"";
        midiOutGetErrorTextW(result, cause, MAXERRORLENGTH);
        throw std::runtime_error(win32::narrow(cause));
    }
    device_ = device;
}

MidiOutput::~MidiOutput() {
    midiOutReset(static_cast<HMIDIOUT>(device_));
    midiOutClose(static_cast<HMIDIOUT>(device_));
}

void MidiOutput::send(uint8_t status, uint8_t first, uint8_t second) const {
    midiOutShortMsg(static_cast<HMIDIOUT>(device_), status | first << 8 | second << 16);
}

}  // namespace softkey
