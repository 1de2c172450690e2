#include "host/window/controllers.h"

#include <algorithm>
#include <utility>

namespace softkey::host {

Controllers::Controllers() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Controllers::~Controllers() {
    for (const Pad& pad : pads_) {
        if (pad.device) SDL_GameControllerClose(pad.device);
    }
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<int> Controllers::slotOf(SDL_JoystickID id) const {
    const auto* const found = std::ranges::find(pads_, id, &Pad::id);
    return found == pads_.end() ? std::nullopt : std::optional<int>(found - pads_.begin());
}

void Controllers::plugIn(int deviceIndex) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    const std::optional<int> free = slotOf(Pad().id);
    if (!free || slotOf(id)) return;
    if (SDL_GameController* device = SDL_GameControllerOpen(deviceIndex)) pads_[*free] = {device, id};
}

void Controllers::change(int slot, Button button, bool isDown, std::vector<ButtonChange>& changes) {
    std::set<Button>& held = pads_[slot].held;
    if (isDown ? held.insert(button).second : held.erase(button) > 0) changes.push_back({button, isDown, slot});
}

std::vector<ButtonChange> Controllers::translate(const SDL_Event& event) {
    // A stick is released nearer the centre than it is pressed, so that one held at the edge does not chatter.
    constexpr int kPressedAt = 16'000;
    constexpr int kReleasedAt = 11'000;
    std::vector<ButtonChange> changes;
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat) {
        changes.push_back({{Button::Device::Keyboard, event.key.keysym.scancode},
                           event.type == SDL_KEYDOWN,
                           0,
                           (event.key.keysym.mod & KMOD_CTRL) != 0});
    } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plugIn(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        const std::optional<int> slot = slotOf(event.cdevice.which);
        if (!slot) return changes;
        for (const Button button : pads_[*slot].held) changes.push_back({button, false, *slot});
        SDL_GameControllerClose(std::exchange(pads_[*slot], {}).device);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const std::optional<int> slot = slotOf(event.cbutton.which);
        if (slot) change(*slot, {Button::Device::Controller, event.cbutton.button}, event.cbutton.state, changes);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        const std::optional<int> slot = slotOf(event.caxis.which);
        if (!slot) return changes;
        for (const bool positive : {false, true}) {
            const Button button = Button::ofAxis(event.caxis.axis, positive);
            const int travel = positive ? event.caxis.value : -event.caxis.value;
            change(*slot, button, travel > (pads_[*slot].held.contains(button) ? kReleasedAt : kPressedAt), changes);
        }
    }
    return changes;
}

bool Controllers::isAnyHeld() const {
    return std::ranges::any_of(pads_, [](const Pad& pad) { return !pad.held.empty(); });
}

std::string Controllers::nameIn(int slot) const {
    if (!pads_[slot].device) return {};
    const char* const name = SDL_GameControllerName(pads_[slot].device);
    return name ? name : "Controller";
}

void Controllers::rumble(int slot, bool on) {
    constexpr Uint16 kStrength = 0xA000;
    constexpr Uint32 kLapseMillis = 100;
    Pad& pad = pads_[slot];
    if (!pad.device || (!std::exchange(pad.isRumbling, on) && !on)) return;
    SDL_GameControllerRumble(pad.device, on ? kStrength : 0, on ? kStrength : 0, kLapseMillis);
}

}  // namespace softkey::host
