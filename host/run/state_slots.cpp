#include "host/run/state_slots.h"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/os/file_status.h"
#include "base/os/files.h"
#include "host/run/state_file.h"

namespace softkey::host {

std::span<const StateSlot> allStateSlots() {
    static constexpr StateSlot kSlots[] = {
        kQuickSlot,      kContinueSlot,   {"continue.replaced", "The time before", true},
        kBeforeLoadSlot, {"1", "Slot 1"}, {"2", "Slot 2"},
        {"3", "Slot 3"}, {"4", "Slot 4"}, {"5", "Slot 5"},
        {"6", "Slot 6"}, {"7", "Slot 7"}, {"8", "Slot 8"},
        {"9", "Slot 9"}};
    return kSlots;
}

StateSlots::StateSlots(const std::string& dataFolder, const std::vector<std::string>& jarHashes)
    : folder_(dataFolder + "/states/") {
    for (const std::string& hash : std::set(jarHashes.begin(), jarHashes.end())) folder_ += hash.substr(0, 12) + '+';
    folder_.pop_back();
}

std::string StateSlots::path(const StateSlot& slot) const {
    return fmt::format("{}/{}.state", folder_, slot.name);
}

std::string StateSlots::replacedPath(const StateSlot& slot) const {
    return fmt::format("{}/{}.replaced.state", folder_, slot.name);
}

bool StateSlots::isFilled(const StateSlot& slot) const {
    return pathExists(path(slot));
}

void StateSlots::keepAside(const StateSlot& slot) const {
    // It is copied and not renamed, so that the slot is never empty.
    if (isFilled(slot)) writeFile(replacedPath(slot), asText(readFile(path(slot), kLargestStateFile)));
}

const StateSlot* StateSlots::lastOverwritten() const {
    const StateSlot* last = nullptr;
    auto latest = std::filesystem::file_time_type::min();
    for (const StateSlot& slot : allStateSlots()) {
        std::error_code absent;
        const auto time = std::filesystem::last_write_time(replacedPath(slot), absent);
        if (slot.isAutomatic || absent || time < latest) continue;
        latest = time;
        last = &slot;
    }
    return last;
}

void StateSlots::undoOverwrite(const StateSlot& slot) const {
    const Bytes undone = isFilled(slot) ? readFile(path(slot), kLargestStateFile) : Bytes();
    writeFile(path(slot), asText(readFile(replacedPath(slot), kLargestStateFile)));
    if (!undone.empty()) writeFile(replacedPath(slot), asText(undone));
}

}  // namespace softkey::host
