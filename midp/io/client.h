#pragma once

// The connections that a game makes as a client. They need libcurl, and without it each throws MissingLibraryError.

#include "midp/io/sockets.h"

namespace softkey::midp::io {

// As MIDP requires, it follows no redirect and decodes no content.
class HttpExchange : public OpenConnection, public ByteSource {
public:
    // The status line, and then each header line.
    virtual std::optional<std::vector<std::u16string>> responseHead() = 0;
};

// The headers are "Name: value" lines.
std::unique_ptr<HttpExchange> startRequest(const std::string& url, const std::string& method,
                                           const std::string& headers, ByteView body);
std::unique_ptr<TcpStream> startConnection(const std::string& hostAndPort, bool secure);
// Seconds since 1970, or -1 if it is not a date.
int64_t parseHttpDate(const std::string& text);

}  // namespace softkey::midp::io
