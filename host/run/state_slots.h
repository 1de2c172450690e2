#pragma once

#include <span>
#include <string>
#include <vector>

namespace softkey::host {

// A place for one state.
struct StateSlot {
    // Its file is NAME.state.
    const char* name;
    const char* label;
    // Softkey fills it, and the player only loads it.
    bool isAutomatic = false;
};

inline constexpr StateSlot kContinueSlot{"continue", "Where you left off", true};
inline constexpr StateSlot kBeforeLoadSlot{"before-load", "Before the last load", true};
inline constexpr StateSlot kQuickSlot{"quick", "Quick save"};

// In the order in which the player sees them.
std::span<const StateSlot> allStateSlots();

// The states of one game on disk. Faults are FileErrors, after which each slot holds a whole state if it did before.
class StateSlots {
public:
    // A session of several games has slots of its own, apart from those of each.
    StateSlots(const std::string& dataFolder, const std::vector<std::string>& jarHashes);

    const std::string& folder() const { return folder_; }
    std::string path(const StateSlot& slot) const;
    bool isFilled(const StateSlot& slot) const;

    // Keeps what the slot holds as NAME.replaced.state.
    void keepAside(const StateSlot& slot) const;
    // Of the player's own slots. It is null if none has been overwritten.
    const StateSlot* lastOverwritten() const;
    // Exchanges the slot's state with the one that it replaced, so it undoes itself.
    void undoOverwrite(const StateSlot& slot) const;

private:
    std::string replacedPath(const StateSlot& slot) const;

    std::string folder_;
};

}  // namespace softkey::host
