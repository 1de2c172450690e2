#include "jsr82/natives.h"

namespace softkey::bluetooth {
namespace {

// Games spin on available() and ready(), which must not be costly to emulate.
constexpr Time kPollCost = std::chrono::microseconds(50);
constexpr Time kOpenCost = std::chrono::microseconds(500);

void noteTransfer(vm::Vm& vm, Id id, const char* verb, ByteView bytes) {
    chargeForBytes(vm, bytes.size());
    traceRadio(vm, [&] { return "connection " + std::to_string(id) + " " + verb + " " + hexOf(bytes); });
}

// Returns the id of a service or a channel; or 0 if the URL contradicts itself.
Id openUrl(vm::Vm& vm, const std::string& text) {
    vm.charge(kOpenCost);
    const Url url = parseUrl(text);
    Stack& stack = stackOf(vm);
    if (url.contradictory) return 0;
    const Id id = url.server ? stack.listen(url) : stack.connect(url);
    traceRadio(vm, [&] { return (url.server ? "service " : "connection ") + std::to_string(id) + " is " + text; });
    return id;
}

void closeEndpoint(vm::Vm& vm, Id id) {
    traceRadio(vm, [&] { return "closed " + std::to_string(id); });
    stackOf(vm).close(id);
    vm.signal(kRadioSignal);
}

Id acceptClient(vm::Vm& vm, Id service) {
    const auto id = stackOf(vm).accept(service);
    if (id) traceRadio(vm, [&] { return "service " + std::to_string(service) + " accepts " + std::to_string(*id); });
    return awaited(vm, id);
}

Channel& channelOf(vm::Vm& vm, Id id) {
    return stackOf(vm).channel(id);
}

std::optional<int> tryRead(vm::Vm& vm, Id id, std::span<uint8_t> into) {
    const auto count = channelOf(vm, id).read(stackOf(vm).radio(), into);
    if (count && *count > 0) noteTransfer(vm, id, "reads", into.first(*count));
    return count;
}

int readSome(vm::Vm& vm, Id id, std::span<uint8_t> into, int offset, int length) {
    return awaited(vm, tryRead(vm, id, vm::slice<vm::IndexError>(into, offset, length)));
}

int readOne(vm::Vm& vm, Id id) {
    uint8_t byte = 0;
    return awaited(vm, tryRead(vm, id, {&byte, 1})) == 1 ? byte : Channel::kEndOfStream;
}

size_t writeView(vm::Vm& vm, Id id, ByteView bytes) {
    const auto count = channelOf(vm, id).write(stackOf(vm).radio(), bytes);
    if (count) noteTransfer(vm, id, "writes", bytes.first(*count));
    return awaited(vm, count);
}

int writeSome(vm::Vm& vm, Id id, ByteView bytes, int offset, int length) {
    return static_cast<int>(writeView(vm, id, vm::slice<vm::IndexError>(bytes, offset, length)));
}

int receivePacket(vm::Vm& vm, Id id, std::span<uint8_t> into) {
    const auto count = channelOf(vm, id).receivePacket(stackOf(vm).radio(), into);
    if (count) noteTransfer(vm, id, "receives", into.first(*count));
    return awaited(vm, count);
}

void sendPacket(vm::Vm& vm, Id id, ByteView packet) {
    Channel& channel = channelOf(vm, id);
    if (!channel.sendPacket(stackOf(vm).radio(), packet)) return vm.park(kRadioSignal);
    noteTransfer(vm, id, "sends", packet.first(std::min<size_t>(packet.size(), channel.transmitMtu())));
}

}  // namespace

void bindChannels(vm::NativeTable& natives) {
    using vm::Vm;
    natives.in("softkey/bluetooth/Endpoint")
        .bind<&openUrl>("begin")
        .bind<&closeEndpoint>("end")
        .bind("isServer", [](const std::string& url) { return parseUrl(url).server; })
        .bind("awaitConnection", [](Vm& vm, Id id) { return awaited(vm, channelOf(vm, id).connectResult()); });
    natives.in("softkey/bluetooth/Notifier").bind<&acceptClient>("awaitClient");
    natives.in("softkey/bluetooth/Channel")
        .bind("peerOf", [](Vm& vm, Id id) { return formatAddress(channelOf(vm, id).peer()); })
        .bind("wasAccepted", [](Vm& vm, Id id) { return channelOf(vm, id).url().server; })
        .bind("asksAuthorization", [](Vm& vm, Id id) { return channelOf(vm, id).url().authorize; })
        .bind("setEncryption", [](Vm& vm, Id id, bool on) { return stackOf(vm).encrypt(id, on); });
    natives.in("softkey/bluetooth/SerialConnection")
        .bind<&readSome>("readSome")
        .bind<&readOne>("readOne")
        .bind<&writeSome>("writeSome")
        .bind("writeOne",
              [](Vm& vm, Id id, uint8_t byte) {
                  writeView(vm, id, {&byte, 1});
              })
        .bind("flushWrites", [](Vm& vm, Id id) { channelOf(vm, id).flush(stackOf(vm).radio()); })
        .bind("unread",
              [](Vm& vm, Id id) {
                  const auto count = static_cast<int>(channelOf(vm, id).available());
                  if (count == 0) vm.charge(kPollCost);
                  return count;
              })
        .bind("endInput", [](Vm& vm, Id id) {
            channelOf(vm, id).closeInput(stackOf(vm).radio());
            vm.signal(kRadioSignal);
        });
    natives.in("softkey/bluetooth/PacketConnection")
        .bind<&receivePacket>("receive")
        .bind<&sendPacket>("send")
        .bind("receiveMtu", [](Vm& vm, Id id) { return channelOf(vm, id).url().terms.receiveMtu; })
        .bind("transmitMtu", [](Vm& vm, Id id) { return channelOf(vm, id).transmitMtu(); })
        .bind("ready", [](Vm& vm, Id id) {
            const bool ready = channelOf(vm, id).packetReady();
            if (!ready) vm.charge(kPollCost);
            return ready;
        });
}

}  // namespace softkey::bluetooth
