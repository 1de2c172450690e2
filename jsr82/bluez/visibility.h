#pragma once

#include <chrono>
#include <optional>

#include "jsr82/bluez/daemon.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

// Keeps an adapter as discoverable as the game wants. bluetoothd stores the setting, so it is given with a timeout and
// renewed: if Softkey is killed, the adapter hides by itself.
class Visibility {
public:
    Visibility(Daemon& daemon, const Daemon::Object& adapter, Notify alert);

    bool isWanted() const { return wanted_.value_or(wasDiscoverable_); }
    void want(bool on) { wanted_ = on; }
    // Call it while the adapter is on.
    void keep(const std::string& path, const Daemon::Object& adapter);
    // Puts back what was there at first.
    void restore(const std::string& path);

private:
    void send(const std::string& path, bool on, uint32_t timeout, const Daemon::OnError& onError);

    Daemon& daemon_;
    Notify alert_;
    bool wasDiscoverable_;
    uint32_t oldTimeout_;
    std::optional<bool> wanted_;
    std::optional<bool> sent_;
    // Virtual time falls behind on a slow PC, and the kernel's timer does not.
    std::chrono::steady_clock::time_point sentAt_;
    std::chrono::steady_clock::time_point seenAt_;
    std::string lastError_;
};

}  // namespace softkey::bluetooth
