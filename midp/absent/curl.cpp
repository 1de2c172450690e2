#include "base/missing_library.h"
#include "midp/io/client.h"

namespace softkey::midp::io {

std::unique_ptr<HttpExchange> startRequest(const std::string& /*url*/, const std::string& /*method*/,
                                           const std::string& /*headers*/, ByteView /*body*/) {
    throw MissingLibraryError("HTTP", "libcurl");
}

std::unique_ptr<TcpStream> startConnection(const std::string& /*hostAndPort*/, bool /*secure*/) {
    throw MissingLibraryError("connecting to a server", "libcurl");
}

int64_t parseHttpDate(const std::string& /*text*/) {
    throw MissingLibraryError("HTTP", "libcurl");
}

}  // namespace softkey::midp::io
