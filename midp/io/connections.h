#pragma once

#include <string>

#include "vm/native/native_table.h"

namespace softkey::midp {

struct ConnectionOptions {
    bool allowNetwork = false;
    // The IPv4 address on which a game's server sockets and datagram ports listen.
    std::string listenAddress = "0.0.0.0";
};

// Call it before the phone runs. Without it the network is refused.
void provideConnections(vm::Vm& vm, const ConnectionOptions& options);

// Whether a socket is open or a request is under way, so that the phone must keep pace with the wall clock.
bool reachesOutside(vm::Vm& vm);

void bindConnections(vm::NativeTable& natives);

}  // namespace softkey::midp
