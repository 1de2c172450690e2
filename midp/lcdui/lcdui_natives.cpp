// The natives of softkey.lcdui.Phone.

#include "midp/graphics/native_image.h"
#include "midp/graphics/painter.h"
#include "midp/handset/handset.h"
#include "midp/lcdui/picture_hash.h"
#include "midp/lcdui/screen_state.h"
#include "vm/handset_timing.h"
#include "vm/native/native_table.h"

namespace softkey::midp {

namespace {

using namespace std::chrono_literals;
using vm::Vm;

constexpr Time kPresentCostPerPixel = 2ns;
// Games spin on these, and a dear call makes the spin cheap to emulate.
constexpr Time kPollKeysCost = 50us;
constexpr Time kRepaintCost = 20us;
constexpr Time kDispatchCost = 50us;
// Games count on it: their threads finish setting up before showNotify is called.
constexpr Time kScreenChangeTime = 40ms;

const Handset& handsetOf(Vm& vm) {
    return vm.service<Handset>();
}

bool hasQuirk(Vm& vm, const std::string& name) {
    for (const QuirkInfo& quirk : kQuirks) {
        if (quirk.name == name) return handsetOf(vm).quirks.*quirk.value;
    }
    throw vm::IllegalArgumentError("no quirk is called " + name);
}

bool takeInput(Vm& vm, std::span<int32_t> fields) {
    const std::span<int32_t> out = vm::slice(fields, 0, 3);
    const std::optional<InputEvent> event = vm.state<ScreenState>().input.take(vm.now());
    if (!event) return false;
    vm.state<ScreenState>().idleSince = vm.now();
    out[0] = static_cast<int32_t>(event->type);
    out[1] = event->value;
    out[2] = event->y;
    return true;
}

void awaitWork(Vm& vm, int64_t uptimeDeadline) {
    ScreenState& state = vm.state<ScreenState>();
    const bool timed = uptimeDeadline < std::chrono::duration_cast<std::chrono::milliseconds>(kNever).count();
    const Time timer = timed ? std::chrono::milliseconds(std::max<int64_t>(uptimeDeadline, 0)) : kNever;
    const Time deadline = std::min(timer, state.input.nextDue());
    if (!state.woken && deadline > vm.now()) return vm.park(ScreenState::kSignal, deadline);
    state.woken = false;
    vm.charge(kDispatchCost);
}

void wakeEventThread(Vm& vm) {
    vm.state<ScreenState>().woken = true;
    vm.signal(ScreenState::kSignal);
}

Key checkedKey(int key) {
    if (key < 0 || key >= static_cast<int>(kKeyCount)) throw vm::IllegalArgumentError("not a key");
    return static_cast<Key>(key);
}

int keyCodeOfAction(Vm& vm, int action) {
    if (const std::optional<int> code = handsetOf(vm).keyCodeOfAction(action)) return *code;
    throw vm::IllegalArgumentError("not a game action");
}

int pollGameKeys(Vm& vm) {
    vm.charge(kPollKeysCost);
    const Handset& handset = handsetOf(vm);
    const KeySet keys = vm.state<ScreenState>().input.pollKeys(vm.now());
    int states = 0;
    for (size_t key = 0; key < kKeyCount; ++key) {
        const int action = keys[key] ? handset.gameAction(handset.keyCode(static_cast<Key>(key))) : 0;
        if (action != 0) states |= 1 << action;
    }
    return states;
}

void keepPicture(ScreenState& state, const Surface& shown) {
    const Bitmap& pixels = shown.pixels();
    std::optional<Surface>& kept = state.picture;
    const size_t unchanged = kept ? PictureHasher::unchangedPixels(kept->pixels(), pixels) : 0;
    // If the picture shared the screen's pixels, the next drawing would have to copy them all first.
    const bool hasOwnPixels = kept && kept->scale() == 1 && shown.scale() == 1 && kept->bounds() == shown.bounds();
    if (unchanged < pixels.pixels.size()) {
        state.figures.frameHash = state.hasher.hash(pixels, unchanged, hasOwnPixels ? &kept->edit() : nullptr);
    }
    if (hasOwnPixels) {
        kept->allow(shown.opacity());
    } else {
        kept.emplace(shown);
    }
}

void presentFrame(Vm& vm, const NativeImage& screen) {
    if (!screen.isSizeOfScreen(vm)) throw vm::IllegalArgumentError("the picture does not fit the screen");
    ScreenState& state = vm.state<ScreenState>();
    FrameFigures& figures = state.figures;
    Surface shown = screen.surface;
    if (const int scale = vm.service<RenderScale>().factor; shown.scale() != scale) shown.setScale(scale);
    if (state.overlay) Painter(shown).draw(*state.overlay, state.overlay->bounds(), Transform::None, {});
    keepPicture(state, shown);
    figures.framesHash = chainHash(figures.framesHash, figures.frameHash);
    ++figures.frames;
    vm.charge(kPresentCostPerPixel * screen.surface.bounds().area());
}

void paceRepaint(Vm& vm) {
    vm.charge(kRepaintCost);
    const Time resume = vm.state<ScreenState>().pacer.admit(vm.now(), nextTick(vm));
    if (resume > vm.now()) vm.holdThreadUntil(resume);
}

void prepareScreen(Vm& vm) {
    vm.state<ScreenState>().input.forgetHeldKeys(vm.now());
    if (vm::hasHandsetTiming(vm)) vm.holdThreadUntil(vm.now() + kScreenChangeTime);
}

void setOverlay(Vm& vm, const NativeImage* overlay, int textLength) {
    ScreenState& state = vm.state<ScreenState>();
    state.overlay = overlay ? std::optional(overlay->surface) : std::nullopt;
    state.overlayTextLength = textLength;
}

void describeScreen(Vm& vm, ScreenKind kind, const std::string& left, const std::string& right, int textLength,
                    int barHeight) {
    if (kind < ScreenKind::None || kind > ScreenKind::Menu) throw vm::IllegalArgumentError("not a kind of screen");
    barHeight = std::clamp(barHeight, 0, handsetOf(vm).screen.height);
    ScreenState& state = vm.state<ScreenState>();
    if (textLength < 0) textLength = state.overlayTextLength;
    state.summary = {kind, left, right, textLength >= 0, std::max(textLength, 0), barHeight};
}

}  // namespace

void bindLcdui(vm::NativeTable& natives) {
    natives.in("softkey/lcdui/Phone")
        .bind("width", [](Vm& vm) { return handsetOf(vm).screen.width; })
        .bind("height", [](Vm& vm) { return handsetOf(vm).screen.height; })
        .bind("hasPointer", [](Vm& vm) { return handsetOf(vm).touch; })
        .bind<&hasQuirk>("hasQuirk")
        .bind("codeOfKey", [](Vm& vm, int key) { return handsetOf(vm).keyCode(checkedKey(key)); })
        .bind("gameAction", [](Vm& vm, int code) { return handsetOf(vm).gameAction(code); })
        .bind<&keyCodeOfAction>("codeOfAction")
        .bind<&pollGameKeys>("pollGameKeys")
        .bind<&prepareScreen>("prepareScreen")
        .bind<&takeInput>("takeInput")
        .bind<&awaitWork>("awaitWork")
        .bind<&wakeEventThread>("wake")
        .bind<&presentFrame>("present")
        .bind("awaitTick", [](Vm& vm) { vm.holdThreadUntil(nextTick(vm)); })
        .bind<&paceRepaint>("paceRepaint")
        .bind<&setOverlay>("setOverlay")
        .bind<&describeScreen>("describe")
        .bind("secondsIdle",
              [](Vm& vm) { return static_cast<int>((vm.now() - vm.state<ScreenState>().idleSince) / 1s); })
        .bind("endIdleness", [](Vm& vm) { vm.state<ScreenState>().idleSince = vm.now(); })
        .bind("vibrate", [](Vm& vm, int millis) { vibrate(vm, std::chrono::milliseconds(millis)); });
}

}  // namespace softkey::midp
