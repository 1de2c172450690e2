#include "base/missing_library.h"
#include "midp/io/client.h"
#include "midp/io/sockets.h"

namespace softkey::midp::io {
namespace {

using vm::Ref;
using vm::Vm;

constexpr vm::Signal kChannelClosed = "network";
constexpr std::chrono::milliseconds kPollInterval{4};
constexpr Time kNetworkCallCost{20'000};

// The native side of softkey.io.net.Channel. The collector closes what a game forgets to.
class ChannelPeer : public vm::Native<ChannelPeer> {
public:
    static constexpr const char* kTypeName = "midp.NetworkChannel";

    ChannelPeer() = default;
    explicit ChannelPeer(std::shared_ptr<OpenConnection> channel) : channel_(std::move(channel)) {}
    // A checkpoint's copy holds nothing, so a restored connection is a closed one.
    ChannelPeer(const ChannelPeer& other) : Native(other) {}
    // Nor does a state hold anything.
    void serialize(Archive& /*archive*/) override {}

    // The fixed part stands for libcurl's buffers, so that abandoned requests bring on a collection.
    size_t extraBytes() const override { return (64 << 10) + (channel_ ? channel_->heldBytes() : 0); }
    void close() { channel_.reset(); }
    template <class Kind>
    Kind* find() const {
        return dynamic_cast<Kind*>(channel_.get());
    }
    template <class Kind>
    Kind& as() const {
        if (Kind* found = find<Kind>()) return *found;
        throw vm::IoError("Connection closed");
    }

private:
    std::shared_ptr<OpenConnection> channel_;
};

void retryUnless(Vm& vm, bool done) {
    if (done) {
        vm.charge(kNetworkCallCost);
    } else {
        vm.park(kChannelClosed, vm.now() + kPollInterval);
    }
}

void adoptChannel(Vm& vm, Ref self, std::unique_ptr<OpenConnection> channel) {
    vm.attach(self, vm.nativeHeap().make<ChannelPeer>(vm.service<InternetAccess>().add(std::move(channel))));
}

template <auto kStart, class... Arguments>
void openClient(Vm& vm, Ref self, const Arguments&... arguments) {
    vm.service<InternetAccess>().requireRoom();
    try {
        adoptChannel(vm, self, kStart(arguments...));
    } catch (const MissingLibraryError& error) {
        vm.log(vm::LogLevel::Unimplemented, "network", error.what());
        throw ConnectionNotFoundError(error.what());
    }
}

template <class Kind>
void openPort(Vm& vm, Ref self, int32_t port) {
    InternetAccess& access = vm.service<InternetAccess>();
    access.requireRoom();
    adoptChannel(vm, self, std::make_unique<Kind>(access.listenAddress(), port));
}

template <class Value>
Value awaited(Vm& vm, std::optional<Value> result) {
    retryUnless(vm, result.has_value());
    return std::move(result).value_or(Value{});
}

int32_t readChannel(Vm& vm, ChannelPeer& peer, std::span<uint8_t> buffer, bool wait) {
    const std::optional<int> count = peer.as<ByteSource>().read(buffer);
    if (wait) return awaited(vm, count);
    vm.charge(kNetworkCallCost);
    return count.value_or(0);
}

void acceptChannel(Vm& vm, Ref self, ChannelPeer& listener) {
    vm.service<InternetAccess>().requireRoom();
    std::unique_ptr<TcpStream> stream = listener.as<TcpListener>().accept();
    retryUnless(vm, stream != nullptr);
    if (stream) adoptChannel(vm, self, std::move(stream));
}

void closeChannel(Vm& vm, Ref self) {
    if (auto* peer = dynamic_cast<ChannelPeer*>(vm.attachedTo(self))) peer->close();
    vm.signal(kChannelClosed);
}

}  // namespace

void bindNetwork(vm::NativeTable& natives) {
    natives.in("softkey/io/net/Channel")
        .bind("permits",
              [](Vm& vm, const std::string& destination) {
                  return vm.service<InternetAccess>().permits(vm, destination);
              })
        .bind<parseHttpDate>("parseDate")
        .bind<openClient<startRequest, std::string, std::string, std::string, ByteView>>("request")
        .bind<openClient<startConnection, std::string, bool>>("connect")
        .bind<openPort<TcpListener>>("listen")
        .bind<openPort<UdpPort>>("bindDatagrams")
        .bind<acceptChannel>("acceptFrom")
        .bind<readChannel>("read")
        .bind<closeChannel>("close")
        .bind("awaitResponse",
              [](Vm& vm, ChannelPeer& peer) { return awaited(vm, peer.as<HttpExchange>().responseHead()); })
        .bind("awaitConnection", [](Vm& vm, ChannelPeer& peer) { retryUnless(vm, peer.as<TcpStream>().connected()); })
        .bind("write",
              [](Vm& vm, ChannelPeer& peer, ByteView bytes, int32_t offset, int32_t length) {
                  return awaited(vm, peer.as<TcpStream>().write(vm::slice(bytes, offset, length)));
              })
        .bind("endOutput",
              [](ChannelPeer& peer) {
                  if (auto* stream = peer.find<TcpStream>()) stream->endOutput();
              })
        .bind("send",
              [](Vm& vm, ChannelPeer& peer, const std::string& host, int32_t port, ByteView bytes, int32_t offset,
                 int32_t length) {
                  retryUnless(vm, peer.as<UdpPort>().send(host, port, vm::slice(bytes, offset, length)));
              })
        .bind("receive",
              [](Vm& vm, ChannelPeer& peer, std::span<uint8_t> buffer, int32_t offset, int32_t length) {
                  return awaited(vm, peer.as<UdpPort>().receive(vm::slice(buffer, offset, length)));
              })
        .bind("lastSender", [](ChannelPeer& peer) { return peer.as<UdpPort>().lastSender(); })
        .bind("address", [](ChannelPeer& peer, bool local) { return peer.as<SocketConnection>().address(local); })
        .bind("option", [](ChannelPeer& peer, int32_t which) { return peer.as<SocketConnection>().option(which); })
        .bind("setOption", [](ChannelPeer& peer, int32_t which,
                              int32_t value) { peer.as<SocketConnection>().setOption(which, value); })
        .bind("certificateFault", [](ChannelPeer& peer) { return peer.as<OpenConnection>().certificateFault(); })
        .bind("security", [](ChannelPeer& peer) { return peer.as<OpenConnection>().security(); });
}

}  // namespace softkey::midp::io
