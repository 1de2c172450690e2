#pragma once

#include <filesystem>
#include <string>

#include "midp/rms/saves.h"

namespace softkey::midp {

struct ConnectionOptions {
    bool allowNetwork = false;
    // Where the game's folder of files goes, beside its saves. If empty, files last only for the run.
    std::filesystem::path phoneFolder;
    SuiteName suite;
    // The IPv4 address on which a game's server sockets and datagram ports listen.
    std::string listenAddress = "0.0.0.0";
};

// Call it before the phone runs. Without it the network is refused, and files last only for the run.
void provideConnections(vm::Vm& vm, const ConnectionOptions& options);

// Whether a socket is open or a request is under way, so that the phone must keep pace with the wall clock.
bool reachesOutside(vm::Vm& vm);

std::filesystem::path filesFolder(const std::filesystem::path& phoneFolder, const SuiteName& suite);

void bindConnections(vm::NativeTable& natives);

}  // namespace softkey::midp
