#include "jsr82/bluez/visibility.h"

#include <algorithm>
#include <utility>

namespace softkey::bluetooth {
namespace {

// BlueZ's default.
constexpr uint32_t kLongestVisibleSeconds = 180;

}  // namespace

Visibility::Visibility(Daemon& daemon, const Daemon::Object& adapter, Notify alert)
    : daemon_(daemon),
      alert_(std::move(alert)),
      wasDiscoverable_(adapter.number("Discoverable") != 0),
      oldTimeout_(static_cast<uint32_t>(adapter.number("DiscoverableTimeout"))) {}

void Visibility::keep(const std::string& path, const Daemon::Object& adapter) {
    if (!wanted_) return;
    // The user's own timeout serves where it can, so that a kill leaves their settings as they were.
    const bool servesAsItIs = oldTimeout_ == 0 ? wasDiscoverable_ : oldTimeout_ <= kLongestVisibleSeconds;
    const uint32_t timeout = servesAsItIs ? oldTimeout_ : kLongestVisibleSeconds;
    const auto now = std::chrono::steady_clock::now();
    const bool isDue = *wanted_ && timeout > 0 && (now - sentAt_) * 3 >= std::chrono::seconds(timeout);
    // Switching the adapter off hides it, and so does closing a desktop's Bluetooth panel.
    if (adapter.number("Discoverable")) seenAt_ = now;
    const bool hasLapsed = *wanted_ && now - std::max(sentAt_, seenAt_) >= std::chrono::seconds(2);
    if (wanted_ == sent_ && !isDue && !hasLapsed) return;
    sent_ = wanted_;
    sentAt_ = now;
    send(path, *wanted_, *wanted_ ? timeout : oldTimeout_, [this](const std::string& message) {
        if (std::exchange(lastError_, message) != message)
            alert_("BlueZ could not change the adapter's visibility: " + message);
    });
}

void Visibility::restore(const std::string& path) {
    if (sent_) send(path, wasDiscoverable_, oldTimeout_, {});
}

void Visibility::send(const std::string& path, bool on, uint32_t timeout, const Daemon::OnError& onError) {
    const auto set = [&](const char* name, const char* type, uint32_t value) {
        daemon_.call(onError, path, "org.freedesktop.DBus.Properties", "Set", "ssv", kAdapterInterface, name, type,
                     value);
    };
    // In this order it is never discoverable with the wrong timeout. Setting the timeout starts it again.
    if (!on) set("Discoverable", "b", 0);
    set("DiscoverableTimeout", "u", timeout);
    if (on) set("Discoverable", "b", 1);
}

}  // namespace softkey::bluetooth
