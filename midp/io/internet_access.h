#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "vm/native/native_table.h"

namespace softkey::midp::io {

SOFTKEY_JAVA_ERROR(ConnectionNotFoundError, "javax/microedition/io/ConnectionNotFoundException");

// A way out of the process. Nothing here blocks: an empty result means "ask again later".
class OpenConnection {
public:
    virtual ~OpenConnection() = default;
    virtual bool busy() { return true; }
    // What it has copied from the guest.
    virtual size_t heldBytes() const { return 0; }
    virtual bool awaitsLookup() const { return false; }
    // CertificateException's reason if the server's certificate was refused, or else 0.
    virtual int certificateFault() const { return 0; }
    // "Name:value" lines about the server's certificate, and "Session:PROTOCOL / CIPHER".
    virtual std::vector<std::string> security() const { return {}; }
};

class ByteSource {
public:
    // The count, or -1 at the end.
    virtual std::optional<int> read(std::span<uint8_t> buffer) = 0;

protected:
    ~ByteSource() = default;
};

// A phone's leave to use the network, and the channels that it has open.
class InternetAccess {
public:
    static constexpr size_t kMaxChannels = 64;

    explicit InternetAccess(bool allowed = false, std::string listenAddress = {})
        : allowed_(allowed), listenAddress_(std::move(listenAddress)) {}

    // False if the network is refused, which is logged once for each destination.
    bool permits(vm::Vm& vm, const std::string& destination);
    // Throws IOException unless another channel may be opened.
    void requireRoom();
    // Takes over a new channel, and gives it back to be shared.
    std::shared_ptr<OpenConnection> add(std::unique_ptr<OpenConnection> channel);
    bool busy() { return busyCount() > 0; }
    const std::string& listenAddress() const { return listenAddress_; }

private:
    using Moments = std::deque<std::chrono::steady_clock::time_point>;

    size_t busyCount();

    bool allowed_;
    std::string listenAddress_;
    std::set<std::string> refused_;
    // Each may have left a thread behind, waiting for the resolver.
    std::shared_ptr<Moments> closedDuringLookup_ = std::make_shared<Moments>();
    std::vector<std::weak_ptr<OpenConnection>> channels_;
};

void bindNetwork(vm::NativeTable& natives);

}  // namespace softkey::midp::io
