#pragma once

// The phone's keypad and display, as the host sees them. Everything here is guest state, so a restore brings it back.

#include <cstdint>
#include <string>
#include <string_view>

#include "base/types.h"
#include "midp/handset/key.h"

namespace softkey::vm {
class NativeTable;
class Vm;
}  // namespace softkey::vm

namespace softkey::midp {

class Surface;

// ---- Input. Post it between slices; it reaches the game at `at`, or at once if that has passed. ----

// Key repeats are made here, in virtual time. A second `down`, or an `up` of a key that is not down, is ignored.
void postKey(vm::Vm& vm, Time at, Key key, bool down);

enum class PointerAction { Press, Drag, Release };
// In the screen's 1x pixels.
void postPointer(vm::Vm& vm, Time at, PointerAction action, int x, int y);

// Goes into the text field that has the focus. A Canvas gets each character as a key, as from a QWERTY phone.
void postText(vm::Vm& vm, Time at, std::u16string_view text);

// Takes the display from the game, or gives it back. Keys that are down are released.
void postVisibility(vm::Vm& vm, Time at, bool visible);

// When the oldest input was due that the event thread has yet to take; kNever if there is none.
Time inputWaitingSince(vm::Vm& vm);

// ---- Output ----

// The picture last presented; white before the first. The reference is good until the phone next runs or is restored.
const Surface& presentedPicture(vm::Vm& vm);

struct FrameFigures {
    uint64_t frames = 0;
    // Of the last picture's 1x pixels.
    uint64_t frameHash = 0;
    // Of every picture so far, in order.
    uint64_t framesHash = 0;
};
FrameFigures frameFigures(vm::Vm& vm);

enum class ScreenKind { None, Canvas, Form, List, TextBox, Alert, Menu };

// What is on the display, in UTF-8.
struct ScreenSummary {
    ScreenKind kind = ScreenKind::None;
    // What the soft keys do. Empty where the game handles the key itself.
    std::string leftSoftKey;
    std::string rightSoftKey;
    // A text field has the focus, so the PC's letters and digits should be posted as text and not as keys.
    bool wantsText = false;
    int textLength = 0;
    // How much of the picture's foot is the system's soft-key bar.
    int barHeight = 0;
};
const ScreenSummary& screenSummary(vm::Vm& vm);

// Starts the vibrator; zero stops it.
void vibrate(vm::Vm& vm, Time duration);
bool isVibrating(vm::Vm& vm);

void bindLcdui(vm::NativeTable& natives);

}  // namespace softkey::midp
