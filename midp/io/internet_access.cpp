#include "midp/io/internet_access.h"

namespace softkey::midp::io {

bool InternetAccess::permits(vm::Vm& vm, const std::string& destination) {
    constexpr size_t kMaxLogged = 100;
    constexpr size_t kLongestLogged = 300;
    const std::string shown = destination.substr(0, kLongestLogged);
    if (!allowed_ && refused_.size() < kMaxLogged && refused_.insert(shown).second) {
        vm.log(vm::LogLevel::Info, "network",
               "refused " + shown + ": the game may go online only with --allow-network");
    }
    return allowed_;
}

void InternetAccess::requireRoom() {
    if (!allowed_) throw ConnectionNotFoundError("network access is not allowed");
    if (busyCount() >= kMaxChannels) throw vm::IoError("too many open connections");
    constexpr size_t kMaxAbandonedLookups = 256;
    const auto longAgo = std::chrono::steady_clock::now() - std::chrono::seconds(30);
    std::erase_if(*closedDuringLookup_, [&](auto moment) { return moment < longAgo; });
    if (closedDuringLookup_->size() >= kMaxAbandonedLookups) throw vm::IoError("too many abandoned name lookups");
}

std::shared_ptr<OpenConnection> InternetAccess::add(std::unique_ptr<OpenConnection> channel) {
    std::shared_ptr<OpenConnection> shared(channel.release(),
                                           [moments = closedDuringLookup_](OpenConnection* released) {
                                               const std::unique_ptr<OpenConnection> closing(released);
                                               if (closing->awaitsLookup())
                                                   moments->push_back(std::chrono::steady_clock::now());
                                           });
    channels_.push_back(shared);
    return shared;
}

size_t InternetAccess::busyCount() {
    std::erase_if(channels_, [](const std::weak_ptr<OpenConnection>& watched) {
        const auto channel = watched.lock();
        return !channel || !channel->busy();
    });
    return channels_.size();
}

}  // namespace softkey::midp::io
