#pragma once

#include <optional>

#include "midp/graphics/surface.h"
#include "midp/lcdui/frame_timing.h"
#include "midp/lcdui/input_queue.h"
#include "midp/lcdui/screen.h"
#include "vm/vm.h"

namespace softkey::midp {

// What the host's side of screen.h shares with the natives.
struct ScreenState : vm::Native<ScreenState> {
    // Wakes the event thread.
    static constexpr vm::Signal kSignal = "input";

    InputQueue input;
    // Java has work for the event thread.
    bool woken = false;
    RepaintPacer pacer;
    std::optional<Surface> picture;
    FrameFigures figures;
    ScreenSummary summary;
    Time vibratesUntil{};
};

}  // namespace softkey::midp
