#pragma once

#include <string>
#include <vector>

#include "base/os/socket_address.h"

namespace softkey::bluetooth {

// Takes HOST:PORT; one to listen on may leave out the host, or give port 0. Throws SetupError, which names
// the option, or for one to listen on the option followed by "-listen".
std::vector<SocketAddress> resolve(const std::string& text, bool toListen, const std::string& option = "--link");

}  // namespace softkey::bluetooth
