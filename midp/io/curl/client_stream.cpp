#include <algorithm>

#include "midp/io/client.h"
#include "midp/io/curl/transfer.h"

namespace softkey::midp::io {
namespace {

std::optional<int> unlessCurlWouldBlock(CURLcode result, size_t count) {
    if (result == CURLE_AGAIN) return std::nullopt;
    if (result != CURLE_OK) throw vm::IoError(curl_easy_strerror(result));
    return static_cast<int>(count);
}

// libcurl looks the host up and connects. After that it is needed only for TLS.
class ClientStream final : public TcpStream {
public:
    ClientStream(const std::string& hostAndPort, bool secure)
        : transfer_((secure ? "https://" : "http://") + hostAndPort), secure_(secure) {
        transfer_.set(CURLOPT_CONNECT_ONLY, 1L);
        transfer_.set(CURLOPT_PROXY, "");
        transfer_.set(CURLOPT_SSL_ENABLE_ALPN, 0L);
    }

    bool awaitsLookup() const override { return transfer_.awaitsLookup(); }
    int certificateFault() const override { return transfer_.certificateFault(); }
    std::vector<std::string> security() const override { return transfer_.security(); }

    bool connected() override {
        if (socket_) return true;
        if (!transfer_.advance()) return false;
        transfer_.check();
        curl_socket_t active = CURL_SOCKET_BAD;
        curl_easy_getinfo(transfer_.handle(), CURLINFO_ACTIVESOCKET, &active);
        socket_ = raisingIoError("socket", [active] { return Socket::duplicate(active); });
        return true;
    }

    std::optional<int> read(std::span<uint8_t> buffer) override {
        if (!secure_) return TcpStream::read(buffer);
        size_t received = 0;
        const CURLcode result = curl_easy_recv(transfer_.handle(), buffer.data(), buffer.size(), &received);
        const std::optional<int> count = unlessCurlWouldBlock(result, received);
        return count == 0 ? -1 : count;
    }

    std::optional<int> write(ByteView bytes) override {
        constexpr int kRecordSize = 16 << 10;
        if (!secure_) return TcpStream::write(bytes);
        // TLS wants a refused write repeated from the same address, and the collector moves arrays.
        record_.assign(bytes.begin(), bytes.begin() + std::min<ptrdiff_t>(std::ssize(bytes), kRecordSize));
        size_t sent = 0;
        const CURLcode result = curl_easy_send(transfer_.handle(), record_.data(), record_.size(), &sent);
        return unlessCurlWouldBlock(result, sent);
    }

    void endOutput() override {
        if (!secure_) TcpStream::endOutput();
    }

private:
    Transfer transfer_;
    Bytes record_;
    bool secure_;
};

}  // namespace

std::unique_ptr<TcpStream> startConnection(const std::string& hostAndPort, bool secure) {
    return std::make_unique<ClientStream>(hostAndPort, secure);
}

}  // namespace softkey::midp::io
