// What another process can send: bytes from a stranger, and then messages from one that knows the room's code.
// The messages, each after its 16-bit length, reach a phone that has a request or a link of every kind.

#include "jsr82/link/beacon.h"
#include "jsr82/link/message.h"
#include "jsr82/link/sealed_stream.h"
#include "tests/fuzz/fuzz_target.h"
#include "tests/support/piconet.h"
#include "vm/native/java_error.h"

namespace softkey::fuzz {
namespace {

using namespace bluetooth;
using testing::Piconet;

void tryAsStranger(ByteView input) {
    decodeAnnouncement(input, Key{});
    SealedStream stream(Key{}, SealedStream::Role::Host, Bytes(SealedStream::kNonceSize));
    stream.feed(input.first(input.size() / 2));
    stream.next(Message::kMaxSize);
    stream.feed(input.subspan(input.size() / 2));
    while (stream.next(Message::kMaxSize)) continue;
}

struct BusyPhone : Piconet {
    BusyPhone() : Piconet(2), serial(connect(2, 1).server), packets(connect(2, 1, "btl2cap").server) {
        const Address peer = air.radio(2).address();
        phone(1).discovery().startInquiry(air.radio(1), kGeneralAccess);
        phone(1).discovery().startSearch(air.radio(1), peer, std::vector{shortUuid(3)});
        phone(1).discovery().askName(air.radio(1), peer);
        phone(1).connect(parseUrl("btspp://" + formatAddress(peer) + ":1"));
    }

    void read() {
        std::array<uint8_t, 100> buffer{};
        try {
            phone(1).channel(serial).read(air.radio(1), buffer);
            phone(1).channel(packets).receivePacket(air.radio(1), buffer);
        } catch (const vm::IoError&) {
        }
    }

    Id serial;
    Id packets;
};

void tryAsMember(ByteView input) {
    BusyPhone net;
    // The second phone falls silent, and the input speaks in its place.
    net.air.radio(1).takeOutgoing();
    for (WireReader reader(input); !reader.atEnd();) {
        const Message message = decodeMessage(reader.take(reader.number(2)));
        if (message.type == Message::Type::AirFrame) net.air.receive(message.frame);
        net.run(Piconet::kTick);
        net.read();
    }
}

void putMessage(Bytes& out, const AirFrame& frame) {
    const Bytes message = encode(Message{Message::Type::AirFrame, 0, frame});
    appendBigEndian(out, message.size(), 2);
    putBytes(out, message);
}

}  // namespace

void tryInput(ByteView input) {
    for (const auto attempt : {tryAsStranger, tryAsMember}) {
        try {
            attempt(input);
        } catch (const Malformed&) {
        }
    }
}

std::vector<Bytes> seeds() {
    SealedStream host(Key{}, SealedStream::Role::Host, Bytes(SealedStream::kNonceSize));
    SealedStream guest(Key{}, SealedStream::Role::Guest, Bytes(SealedStream::kNonceSize));
    guest.feed(host.output());
    guest.next(Message::kMaxSize);
    guest.send(encode(Message{Message::Type::Join, 1}));

    // All that the second phone would honestly say.
    BusyPhone net;
    FrameRadio& peer = net.air.radio(2);
    const Address address = net.air.radio(1).address();
    net.serve(2, "btspp://localhost:1");
    for (const AirFrame& request : net.air.radio(1).takeOutgoing()) peer.receive(request);
    peer.startInquiry(kGeneralAccess);
    peer.poll(net.now);
    peer.askName(address);
    peer.search(address, std::vector{shortUuid(0x0100)});
    peer.connect(address, 1, {});
    for (const Id channel : {1, 2}) {
        peer.send(channel, Bytes(60));
        peer.setSecurity(channel, Security::Encrypted);
        peer.close(channel);
    }
    std::vector<Bytes> found{copyOf(guest.output()), encode(Announcement{1, 1, false}, Key{}), {}};
    for (const AirFrame& frame : peer.takeOutgoing()) {
        putMessage(found[2], frame);
        putMessage(found.emplace_back(), frame);
    }
    return found;
}

}  // namespace softkey::fuzz
