#include "midp/io/network.h"

namespace softkey::midp::io {

bool Network::permits(vm::Vm& vm, const std::string& destination) {
    constexpr size_t kMaxLogged = 100;
    if (!allowed_ && refused_.size() < kMaxLogged && refused_.insert(destination).second) {
        vm.log(vm::LogLevel::Info, "network",
               "refused " + destination + ": the game may go online only with --allow-network");
    }
    return allowed_;
}

void Network::requireRoom() {
    if (!allowed_) throw ConnectionNotFoundError("network access is not allowed");
    if (busyCount() >= kMaxChannels) throw vm::IoError("too many open connections");
}

size_t Network::busyCount() {
    std::erase_if(channels_, [](const std::weak_ptr<Channel>& watched) {
        const auto channel = watched.lock();
        return !channel || !channel->busy();
    });
    return channels_.size();
}

}  // namespace softkey::midp::io
