// Every socket here is on loopback. The clock is the tests' own, so nothing waits for a timeout.

#include <doctest/doctest.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "base/os/environment.h"
#include "base/os/system.h"
#include "jsr82/link/link_address.h"
#include "jsr82/link/room.h"
#include "jsr82/network.h"
#include "tests/unit/jsr82/hex_bytes.h"

namespace softkey::bluetooth {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kCode = "7KQ2M-X94TB";

const Key& testKey() {
    static const Key kKey = roomKeyOf(kCode);
    return kKey;
}

Message dataFrom(Member from, Member to, size_t size = 1) {
    return {Message::Type::AirFrame,
            0,
            {AirFrame::Kind::Data, phoneAddress(from, 1), phoneAddress(to, 1), 1, 1, Bytes(size)}};
}

// A hosted room, and guests that the test works by hand.
struct Hosted {
    struct Guest {
        Peer peer;
        bool active = true;
        std::vector<Message> heard;
    };

    Hosted() { room.host("127.0.0.1:0"); }

    std::string address() const { return notes.substr(13, notes.find('\n') - 13); }
    Socket call() const { return Socket::dial(resolve(address(), false).front()); }
    bool noted(const std::string& text) const { return notes.find(text) != std::string::npos; }

    void step() {
        for (const Room::Arrival& arrival : room.poll(now)) {
            if (const auto* gone = std::get_if<Room::Departure>(&arrival)) departed.push_back(gone->member.value_or(0));
        }
        for (Guest& guest : guests) {
            if (!guest.active) continue;
            for (const Message& message : guest.peer.receive(now)) guest.heard.push_back(message);
            guest.peer.flush(now);
        }
    }

    bool eventually(const std::function<bool()>& holds) {
        for (int attempt = 0; attempt < 5000 && !holds(); ++attempt) {
            step();
            std::this_thread::sleep_for(1ms);
        }
        return holds();
    }

    Guest& knock(Member member, const Key& key = testKey()) {
        Guest& guest = guests.emplace_back(Guest{Peer(call(), "host", key, SealedStream::Role::Guest, now)});
        REQUIRE(eventually([&] { return guest.peer.greeted(); }));
        guest.peer.send({Message::Type::Join, member});
        REQUIRE(eventually([&] { return !guest.heard.empty() || guest.peer.failure(); }));
        return guest;
    }

    Guest& enter(Member member) {
        Guest& guest = knock(member);
        REQUIRE(guest.heard.at(0).type == Message::Type::Welcome);
        guest.peer.admit(member);
        guest.heard.clear();
        return guest;
    }

    Time now = Room::wallClock();
    std::string notes;
    std::vector<Member> departed;
    Room room{kCode, [this](const std::string& line) { notes += line + "\n"; }};
    std::list<Guest> guests;
};

}  // namespace

// From docs/reference/protocols.md, through Python's argon2, hashlib and cryptography.
TEST_CASE("link: keys, sealed messages and announcements match the documented format") {
    CHECK(hexOf(testKey()) == "D2FFA4649FDFB4600A0569C5B7B609CFC36308282AA9B713CF3950914EE74D28");
    CHECK(roomKeyOf("7kq2m x94tb") == testKey());

    SealedStream guest(testKey(), SealedStream::Role::Guest, Bytes(32, 1));
    const SealedStream host(testKey(), SealedStream::Role::Host, Bytes(32, 2));
    CHECK(hexOf(host.output()) == "534B4C494E4B0001" + hexOf(Bytes(32, 2)));
    guest.wrote(guest.output().size());
    guest.feed(host.output());
    CHECK_FALSE(guest.next(16));
    for (int i = 0; i < 2; ++i) guest.send(encode(Message{Message::Type::Join, 0x80000001}));
    CHECK(hexOf(guest.output()) ==
          "00000005502425571E4836397783F7DED05FF0850FFFAD1006"
          "000000056650E89816401B1A04D47FCB331FBE0A409F093D13");

    Bytes beacon = encode(Announcement{0x80000001, 4000, true}, testKey());
    CHECK(hexOf(beacon) ==
          "534B524F4F4D0001800000010FA001D95673D5199811607D0FC1F155D8A37DE2C662ADE3F673BABFDAF62ADCC18A1F");
    CHECK(decodeAnnouncement(beacon, testKey()).value_or(Announcement{}).port == 4000);
    CHECK_FALSE(decodeAnnouncement(beacon, Key{}));
    beacon[13] ^= 1;
    CHECK_FALSE(decodeAnnouncement(beacon, testKey()));
    CHECK(encode(dataFrom(0xA, 0xB)) == hexBytes("07 0A 020000000A01 020000000B01 00000001 00000001 00"));
}

TEST_CASE("link: a recorded session cannot be replayed, and may arrive a byte at a time") {
    SealedStream guest(testKey(), SealedStream::Role::Guest, Bytes(32, 1));
    SealedStream host(testKey(), SealedStream::Role::Host, Bytes(32, 2));
    guest.feed(host.output());
    guest.next(16);
    guest.send(Bytes{42});
    for (const uint8_t byte : guest.output()) {
        CHECK_FALSE(host.next(16));
        host.feed({&byte, 1});
    }
    CHECK(host.next(16) == Bytes{42});
    host.feed(guest.output().subspan(40));
    CHECK_THROWS_AS(host.next(16), Malformed);

    SealedStream later(testKey(), SealedStream::Role::Host, Bytes(32, 3));
    later.feed(guest.output());
    CHECK_THROWS_AS(later.next(16), Malformed);
}

TEST_CASE_FIXTURE(Hosted, "link: a stranger is refused with the reason") {
    const auto refusal = [&](const std::string& bytes, const std::string& reason) {
        const Socket socket = call();
        CHECK(eventually([&] { return socket.write(bytesOf(bytes)).has_value(); }));
        CHECK(eventually([&] { return noted(reason); }));
    };
    const std::string nonce(32, 'n');
    refusal("GET / HTTP/1.0\r\n\r\n", "it is not Softkey");
    refusal(textOf(hexBytes("534B4C494E4B 0002")), "it speaks version 2");
    refusal(textOf(hexBytes("534B4C494E4B 0001")) + nonce + "\x7F\xFF\xFF\xFF", "a wrong size");
    CHECK(knock(1, Key{}).peer.failure() == "the room codes differ");
    CHECK(room.peerNames().empty());
}

TEST_CASE_FIXTURE(Hosted, "link: idle connections neither keep a player out nor stay") {
    std::vector<Socket> idle(100);
    for (Socket& socket : idle) socket = call();
    enter(1);
    now += 6s;
    CHECK(eventually([&] { return noted("it does not answer"); }));
    CHECK(room.peerNames().size() == 1);
}

TEST_CASE_FIXTURE(Hosted, "link: a room has unique addresses and eight processes at most") {
    for (Member member = 1; member < 7; ++member) enter(member);
    CHECK(knock(3).heard.at(0).type == Message::Type::Taken);
    CHECK(knock(room.member()).heard.at(0).type == Message::Type::Taken);
    enter(7);
    CHECK(knock(8).heard.at(0).type == Message::Type::Full);
}

TEST_CASE_FIXTURE(Hosted, "link: a bad guest is dropped without harm to the others") {
    Guest& first = enter(1);
    Guest& second = enter(2);
    Guest& bad = enter(3);
    std::string reason;
    SUBCASE("forged address") {
        bad.peer.send(dataFrom(1, 2));
        reason = "it used another's address";
    }
    SUBCASE("malformed frame") {
        Message message = dataFrom(3, 2);
        message.frame.kind = AirFrame::Kind::Connect;
        bad.peer.send(message);
        reason = "a wrong size";
    }
    SUBCASE("a host's message") {
        bad.peer.send({Message::Type::Left, 1});
        reason = "out of place";
    }
    SUBCASE("flood") {
        for (int i = 0; i < 50; ++i) bad.peer.send(dataFrom(3, 9, kMaxMessage));
        reason = "it floods the room";
    }
    SUBCASE("silence") {
        bad.active = false;
        for (int i = 0; i < 11; ++i) {
            now += 1s;
            step();
            std::this_thread::sleep_for(2ms);
        }
        reason = "it has stalled";
    }
    SUBCASE("never reads") {
        bad.active = false;
        for (int i = 0; i < 400 && departed.empty(); ++i) {
            now += 200ms;
            room.send(dataFrom(room.member(), 3, kMaxMessage).frame);
            bad.peer.flush(now);
            step();
        }
        reason = "it does not read";
    }
    SUBCASE("is sent more than can wait") {
        for (int i = 0; i < 260; ++i) room.send(dataFrom(room.member(), 3, kMaxMessage).frame);
        reason = "too much is waiting";
    }
    CHECK(eventually([&] { return noted(reason); }));
    CHECK(departed == std::vector<Member>{3});

    first.peer.send(dataFrom(1, 2));
    REQUIRE(eventually([&] { return second.heard.size() == 2; }));
    CHECK(second.heard[0].type == Message::Type::Left);
    CHECK(second.heard[0].member == 3);
    CHECK(second.heard[1].frame == dataFrom(1, 2).frame);
    CHECK(first.heard.size() == 1);
}

TEST_CASE_FIXTURE(Hosted, "link: an honest burst is paced, and so is no flood") {
    Room guest(kCode, [](const std::string& /*line*/) {});
    std::atomic<bool> joined = false;
    std::thread joiner([&, at = address()] {
        guest.join(at);
        joined = true;
    });
    CHECK(eventually([&] { return joined.load(); }));
    joiner.join();

    Guest& receiver = enter(2);
    for (int i = 0; i < 50; ++i) guest.send(dataFrom(guest.member(), 2, kMaxMessage).frame);
    CHECK(eventually([&] {
        guest.poll(now += 50ms);
        return receiver.heard.size() == 50;
    }));
    CHECK(departed.empty());
}

namespace {

// Two rooms, of which the guest has joined the host.
struct Joined {
    Joined() {
        startHost(kCode);
        std::atomic<bool> isIn = false;
        std::thread hosting([&] {
            for (; !isIn; std::this_thread::sleep_for(1ms)) host->poll(Room::wallClock());
        });
        CHECK_NOTHROW(guest.join(address));
        isIn = true;
        hosting.join();
        now = Room::wallClock();
    }

    void startHost(std::string_view code) {
        host = std::make_unique<Room>(code, [this](const std::string& line) {
            if (line.starts_with("listening on ")) address = line.substr(line.rfind(' ') + 1);
        });
        host->host(std::string(address));
    }

    // Runs these rooms, at twenty times real time, until the guest's summary starts or ends so.
    bool guestSays(const std::string& words, const std::vector<Room*>& running) {
        for (int attempt = 0; attempt < 5000; ++attempt, now += 20ms) {
            for (Room* room : running) room->poll(now);
            if (guest.summary().starts_with(words) || guest.summary().ends_with(words)) return true;
            std::this_thread::sleep_for(1ms);
        }
        return false;
    }

    bool carriesAFrame() {
        guest.send(dataFrom(guest.member(), host->member()).frame);
        for (int attempt = 0; attempt < 5000; ++attempt, std::this_thread::sleep_for(1ms)) {
            guest.poll(now);
            for (const Room::Arrival& arrival : host->poll(now)) {
                if (std::holds_alternative<AirFrame>(arrival)) return true;
            }
        }
        return false;
    }

    Time now{0};
    std::string address = "127.0.0.1:0";
    std::unique_ptr<Room> host;
    Room guest{kCode, [](const std::string& /*line*/) {}};
};

}  // namespace

TEST_CASE_FIXTURE(Joined, "link: a guest rejoins after either end has been silent") {
    SUBCASE("the host") {
        REQUIRE(guestSays("Trying to rejoin the room at " + address, {&guest}));
    }
    SUBCASE("the guest") {
        for (int second = 0; second < 12; ++second) host->poll(now += 1s);
        REQUIRE(host->peerNames().empty());
        REQUIRE(guestSays("Trying to rejoin", {host.get(), &guest}));
    }
    REQUIRE(guestSays("In the room", {host.get(), &guest}));
    CHECK(carriesAFrame());
}

TEST_CASE_FIXTURE(Joined, "link: a guest rejoins a host that has restarted, once that has the same code") {
    host.reset();
    REQUIRE(guestSays("Trying to rejoin", {&guest}));
    startHost("another");
    CHECK(guestSays(": the room codes differ", {host.get(), &guest}));
    host.reset();
    startHost(kCode);
    REQUIRE(guestSays("In the room", {host.get(), &guest}));
    CHECK(carriesAFrame());
}

TEST_CASE("link: a guest leaves a host that asks for more than seven guests could") {
    const Time now = Room::wallClock();
    const Socket listener = Socket::listenOn(resolve("127.0.0.1:0", true).front(), 1);
    Peer guest(Socket::dial(listener.localAddress()), "host", testKey(), SealedStream::Role::Guest, now);
    Socket accepted;
    while (!accepted) accepted = listener.accept().value_or(Socket());
    Peer host(std::move(accepted), "guest", testKey(), SealedStream::Role::Host, now);
    guest.admit(1);
    while (!host.greeted()) {
        guest.flush(now);
        host.receive(now);
    }
    // 7 times 8 MiB, at 256 KiB each.
    constexpr size_t kAllowed = 224;
    const Message search{Message::Type::AirFrame, 0, {AirFrame::Kind::Search, phoneAddress(2, 1), phoneAddress(1, 1)}};
    for (size_t i = 0; i <= kAllowed; ++i) host.send(search);
    size_t heard = 0;
    while (heard <= kAllowed && !guest.failure()) {
        host.flush(now);
        heard += guest.receive(now).size();
    }
    CHECK(heard == kAllowed);
    CHECK(guest.failure() == "it floods the room");
}

TEST_CASE("network: options that make no sense are refused by name") {
    const auto refusal = [](const NetworkOptions& options, const std::string& words) {
        std::string message;
        try {
            const Network network(options);
        } catch (const std::runtime_error& fault) {
            message = fault.what();
        }
        CHECK_MESSAGE(message.find(words) != std::string::npos, message);
    };
    refusal({.radio = "wifi"}, "not 'wifi'");
    refusal({.room = "x"}, "--room needs");
    refusal({.link = "127.0.0.1:1"}, "--link needs the --room");
    refusal({.link = "127.0.0.1", .room = "x"}, "--link takes HOST:PORT");
    refusal({.linkListen = "127.0.0.1:65536"}, "--link-listen takes");
    refusal({.linkListen = "127.0.0.1:0", .room = " - "}, "code is empty");
    refusal({.link = "127.0.0.1:1", .linkListen = "0"}, "not both");
    refusal({.radio = "off", .linkListen = "0"}, "--bluetooth off");
    refusal({.radio = "bluez", .jitter = 1ms}, "do not apply");
    setEnvironmentVariable("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=no-such-bus");
    refusal({.radio = "bluez"},
            kIsWindows ? "needs BlueZ" : "no system D-Bus (No such file or directory); to play without it use");
    refusal({.pairing = {"1234"}}, "--pin needs --bluetooth bluez");
    refusal({.radio = "bluez", .pairing = {"12345678901234567"}}, "16 characters at most");
}

}  // namespace softkey::bluetooth
