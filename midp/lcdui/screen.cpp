#include "midp/lcdui/screen.h"

#include "midp/handset/handset.h"
#include "midp/lcdui/screen_state.h"

namespace softkey::midp {

namespace {

void postEvent(vm::Vm& vm, Time at, InputEvent event) {
    vm.state<ScreenState>().input.post(std::max(at, vm.now()), event);
    vm.signal(ScreenState::kSignal);
}

}  // namespace

void postKey(vm::Vm& vm, Time at, Key key, bool down) {
    postEvent(vm, at, {down ? InputEvent::Type::KeyDown : InputEvent::Type::KeyUp, static_cast<int>(key)});
}

void postPointer(vm::Vm& vm, Time at, PointerAction action, int x, int y) {
    using enum InputEvent::Type;
    const ScreenSize screen = vm.service<Handset>().screen;
    const auto type = action == PointerAction::Press  ? PointerPress
                      : action == PointerAction::Drag ? PointerDrag
                                                      : PointerRelease;
    postEvent(vm, at, {type, std::clamp(x, 0, screen.width - 1), std::clamp(y, 0, screen.height - 1)});
}

void postText(vm::Vm& vm, Time at, std::u16string_view text) {
    for (const char16_t unit : text) postEvent(vm, at, {InputEvent::Type::Character, unit});
}

void postVisibility(vm::Vm& vm, Time at, bool visible) {
    postEvent(vm, at, {visible ? InputEvent::Type::Show : InputEvent::Type::Hide});
}

Time inputWaitingSince(vm::Vm& vm) {
    return vm.state<ScreenState>().input.oldest();
}

const Surface& presentedPicture(vm::Vm& vm) {
    if (const std::optional<Surface>& picture = vm.state<ScreenState>().picture) return *picture;
    // A service, because looking at a phone must not change its state.
    struct BlankPicture {
        std::optional<Surface> surface;
    };
    const ScreenSize screen = vm.service<Handset>().screen;
    const int scale = vm.service<RenderScale>().factor;
    std::optional<Surface>& blank = vm.service<BlankPicture>().surface;
    return blank ? *blank : blank.emplace(screen.width, screen.height, kWhite, scale);
}

FrameFigures frameFigures(vm::Vm& vm) {
    return vm.state<ScreenState>().figures;
}

const ScreenSummary& screenSummary(vm::Vm& vm) {
    return vm.state<ScreenState>().summary;
}

void vibrate(vm::Vm& vm, Time duration) {
    vm.state<ScreenState>().vibratesUntil = vm.now() + duration;
}

bool isVibrating(vm::Vm& vm) {
    return vm.now() < vm.state<ScreenState>().vibratesUntil;
}

}  // namespace softkey::midp
