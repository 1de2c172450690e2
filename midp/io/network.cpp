#include "midp/io/network.h"

namespace softkey::midp::io {

bool Network::permits(vm::Vm& vm, const std::string& destination) {
    constexpr size_t kMaxLogged = 100;
    constexpr size_t kLongestLogged = 300;
    const std::string shown = destination.substr(0, kLongestLogged);
    if (!allowed_ && refused_.size() < kMaxLogged && refused_.insert(shown).second) {
        vm.log(vm::LogLevel::Info, "network",
               "refused " + shown + ": the game may go online only with --allow-network");
    }
    return allowed_;
}

void Network::requireRoom() {
    if (!allowed_) throw ConnectionNotFoundError("network access is not allowed");
    if (busyCount() >= kMaxChannels) throw vm::IoError("too many open connections");
}

bool Network::takeTurnToOpen() {
    constexpr size_t kMaxOpenings = 256;
    constexpr std::chrono::seconds kPeriod{5};
    const auto now = std::chrono::steady_clock::now();
    while (!recentOpenings_.empty() && now - recentOpenings_.front() >= kPeriod) recentOpenings_.pop_front();
    if (recentOpenings_.size() == kMaxOpenings) return false;
    recentOpenings_.push_back(now);
    return true;
}

size_t Network::busyCount() {
    std::erase_if(channels_, [](const std::weak_ptr<Channel>& watched) {
        const auto channel = watched.lock();
        return !channel || !channel->busy();
    });
    return channels_.size();
}

}  // namespace softkey::midp::io
