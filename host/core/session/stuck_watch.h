#pragma once

#include <cstdint>
#include <string>

#include "base/types.h"

namespace softkey {
class Archive;
}

namespace softkey::vm {
class Vm;
}  // namespace softkey::vm

namespace softkey::host {

// Notices that a game has come to a stop, and names what it lacks: an API, or an attribute of its JAD. Games ask for
// many of both that they can do without, so only what was asked for as the game stopped is named.
class StuckWatch {
public:
    enum class Ending { None, Exited, Crashed };

    // A key or the screen was pressed.
    void notePress();
    // An exit that the player or the host has asked for is no failure.
    void expectExit() { mayExit_ = true; }
    // Call it after each slice. Returns whether the diagnosis is new.
    bool follow(vm::Vm& vm, Time now, Ending ending);

    // Such as "it needs OpenGL ES (JSR-239), which Softkey lacks". Empty unless the game is stuck for a known reason.
    const std::string& diagnosis() const { return diagnosis_; }

    void serialize(Archive& archive);

private:
    bool hasStopped(vm::Vm& vm, Time now, Ending ending) const;
    std::string blameAttributes(vm::Vm& vm) const;

    uint64_t picture_ = 0;
    Time pictureSince_{};
    int unansweredPresses_ = 0;
    bool mayExit_ = false;
    size_t missingCount_ = 0;
    Time lastMissingAt_{};
    uint64_t exceptionCount_ = 0;
    Time lastExceptionAt_{};
    std::string diagnosis_;
};

}  // namespace softkey::host
