#pragma once

#include <optional>

#include "midp/graphics/surface.h"
#include "midp/lcdui/frame_timing.h"
#include "midp/lcdui/input_queue.h"
#include "midp/lcdui/picture_hash.h"
#include "midp/lcdui/screen.h"
#include "vm/vm.h"

namespace softkey::midp {

// What the host's side of screen.h shares with the natives.
struct ScreenState : vm::Native<ScreenState> {
    static constexpr const char* kTypeName = "midp.Screen";
    // Wakes the event thread.
    static constexpr vm::Signal kSignal = "input";

    void serialize(Archive& archive) override;
    void afterLoading(vm::Vm& vm) override;

    InputQueue input;
    // Java has work for the event thread.
    bool woken = false;
    RepaintPacer pacer;
    std::optional<Surface> picture;
    // It has hashed `picture`, or nothing yet. A state does without it.
    PictureHasher hasher;
    // Lies over each picture that is presented, and so leaves the screen's own pixels alone.
    std::optional<Surface> overlay;
    // Of the text that is being edited in the overlay, or -1.
    int overlayTextLength = -1;
    FrameFigures figures;
    ScreenSummary summary;
    Time vibratesUntil{};
    Time idleSince{};
};

}  // namespace softkey::midp
