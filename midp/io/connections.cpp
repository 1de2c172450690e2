#include "midp/io/connections.h"

#include "midp/io/file_system.h"
#include "midp/io/internet_access.h"
#include "midp/io/xml_events.h"

namespace softkey::midp {

void provideConnections(vm::Vm& vm, const ConnectionOptions& options) {
    vm.provide(std::make_shared<io::InternetAccess>(options.allowNetwork, options.listenAddress));
}

bool reachesOutside(vm::Vm& vm) {
    auto* network = vm.findService<io::InternetAccess>();
    return network && network->busy();
}

void bindConnections(vm::NativeTable& natives) {
    io::bindNetwork(natives);
    io::bindFileSystem(natives);
    io::bindXml(natives);
}

}  // namespace softkey::midp
