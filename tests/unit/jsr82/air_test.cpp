#include <doctest/doctest.h>

#include <algorithm>

#include "jsr82/stack/errors.h"
#include "tests/support/piconet.h"

namespace softkey::bluetooth {
namespace {

using namespace std::chrono_literals;
using testing::Piconet;

// Phone 1 writes to phone 2.
struct Talk : Piconet {
    explicit Talk(const Conditions& conditions) : Piconet(2, conditions), ends(connect(1, 2)) {}

    Channel& writer() { return phone(1).channel(ends.client); }
    Channel& reader() { return phone(2).channel(ends.server); }
    bool write(const Bytes& bytes) { return writer().write(air.radio(1), bytes) == bytes.size(); }
    bool send(const Bytes& bytes) {
        const bool written = write(bytes);
        writer().flush(air.radio(1));
        return written;
    }
    Bytes read() {
        Bytes bytes(reader().available());
        reader().read(air.radio(2), bytes);
        return bytes;
    }
    Time timeToArrival() {
        const Time start = now;
        while (reader().available() == 0) run(kTick);
        return now - start;
    }

    Pair ends;
};

}  // namespace

TEST_CASE("air: a message takes the latency, counted from the end of its slice") {
    Talk talk({.latency = 150ms});
    talk.send({1});
    CHECK(talk.timeToArrival() == 155ms);
}

TEST_CASE("air: jitter varies the delay within its bound, keeps the order, and repeats") {
    const auto delays = [] {
        Talk talk({.latency = 50ms, .jitter = 40ms});
        std::vector<Time> found;
        for (int i = 0; i < 50; ++i) {
            talk.send({1});
            found.push_back(talk.timeToArrival());
            talk.read();
        }
        Bytes sent;
        for (uint8_t i = 0; i < 100; ++i) {
            talk.send({sent.emplace_back(i)});
            talk.run(Piconet::kTick);
        }
        talk.run(100ms);
        CHECK(talk.read() == sent);
        return found;
    };
    const std::vector<Time> first = delays();
    CHECK(first == delays());
    CHECK(std::ranges::min(first) >= 55ms);
    CHECK(std::ranges::min(first) <= 65ms);
    CHECK(std::ranges::max(first) >= 85ms);
    CHECK(std::ranges::max(first) <= 95ms);
}

TEST_CASE("air: a bandwidth cap delays a flush but does not split it, or hold up a search") {
    Talk talk({.latency = 10ms, .bandwidth = 1000});
    talk.send(Bytes(8000));
    Discovery& discovery = talk.phone(1).discovery();
    const Id search = discovery.startSearch(talk.air.radio(1), talk.air.radio(2).address(), std::vector{shortUuid(3)});
    talk.run(100ms);
    CHECK(discovery.takeSearch(search).value_or(Discovery::SearchResult{}).outcome == Outcome::SearchCompleted);
    CHECK(talk.timeToArrival() == 7915ms);
    CHECK(talk.read().size() == 8000);
}

TEST_CASE("air: unflushed bytes go out within 20 ms, and not at once") {
    Talk talk({.latency = 10ms});
    talk.write({1, 2});
    talk.run(10ms);
    talk.write({3});
    CHECK(talk.timeToArrival() == 10ms + 10ms);
    CHECK(talk.read() == Bytes{1, 2, 3});
}

TEST_CASE("air: a writer waits for a reader that has fallen a window behind") {
    Talk talk({.latency = 10ms});
    size_t sent = 0;
    for (; sent < 1'000'000 && talk.send(Bytes(1000)); sent += 1000) talk.run(Piconet::kTick);
    CHECK(sent == 64'000);
    talk.run(1s);
    CHECK_FALSE(talk.write({1}));
    CHECK(talk.read().size() == sent);
    talk.run(20ms);
    CHECK(talk.write({1}));
}

TEST_CASE("air: a peer that ignores the window loses its link") {
    Talk talk({});
    for (int i = 0; i < 100; ++i) talk.air.radio(1).send(talk.ends.client, Bytes(1000));
    talk.run(20ms);
    CHECK(talk.read().size() == 64'000);
    CHECK_FALSE(talk.reader().isOpen());
    CHECK_FALSE(talk.writer().isOpen());
}

TEST_CASE("air: what is in flight survives a switch-off but not a loss of range, and the totals agree") {
    Talk talk({.latency = 100ms});
    talk.send({1, 2, 3});
    talk.run(10ms);
    size_t expected = 0;
    SUBCASE("switched off") {
        talk.air.switchOff(1);
        expected = 3;
    }
    SUBCASE("out of range") {
        talk.air.setInRange(1, false);
    }
    talk.run(200ms);
    CHECK(talk.read().size() == expected);
    CHECK(talk.air.radio(1).figures().bytesSent == expected);
    CHECK(talk.air.radio(2).figures().bytesReceived == expected);
    Bytes more(1);
    CHECK_THROWS_AS(talk.reader().read(talk.air.radio(2), more), vm::IoError);
}

TEST_CASE("air: one phone finds and connects to seven others") {
    Piconet net(8, {.latency = 10ms});
    Discovery& discovery = net.phone(1).discovery();
    discovery.startInquiry(net.air.radio(1), kGeneralAccess);
    net.run(4s);
    CHECK(discovery.cachedDevices().size() == 7);
    for (int number = 2; number <= 8; ++number) CHECK(net.phone(1).channel(net.connect(1, number).client).isOpen());
    CHECK(net.air.radio(1).figures().connections == 7);
    const Id eighth = net.phone(1).connect(parseUrl("btspp://001122334455:1"));
    net.run(Piconet::kTick);
    CHECK(net.phone(1).channel(eighth).connectResult() == Refusal::NoResources);
}

TEST_CASE("air: connections that ended and were never closed do not use up the limit") {
    Piconet net(2);
    const Id service = net.serve(2, "btspp://localhost:1");
    const Url url = parseUrl("btspp://" + formatAddress(net.air.radio(2).address()) + ":1");
    for (size_t round = 0; round < 2 * kMaxChannels; ++round) {
        net.phone(1).connect(url);
        net.run(20ms);
        net.phone(2).close(net.phone(2).accept(service).value_or(0));
    }
    CHECK(net.air.radio(1).figures().connections == 2 * kMaxChannels);
}

TEST_CASE("air: names are one word, and differ between the processes of a room") {
    CHECK(Air(Air::kAlone, {}).radio(2).local().name == "Softkey2");
    CHECK(Air(0x8000ABCD, {}).radio(2).local().name == "Softkey2-ABCD");
}

TEST_CASE("air: the limited mode gives way to the earlier one after a minute") {
    Piconet net(1);
    net.phone(1).setDiscoverable(kNotDiscoverable);
    net.phone(1).setDiscoverable(kLimitedAccess);
    net.run(30s);
    net.phone(1).setDiscoverable(kLimitedAccess);
    net.run(59s);
    CHECK(net.air.radio(1).discoverable() == kLimitedAccess);
    net.run(1s);
    CHECK(net.air.radio(1).discoverable() == kNotDiscoverable);
}

TEST_CASE("air: the stack itself refuses what the API does not allow") {
    Piconet net(2);
    Radio& radio = net.air.radio(1);
    Stack& stack = net.phone(1);
    CHECK_THROWS_AS(stack.setDiscoverable(1), vm::IllegalArgumentError);
    CHECK_THROWS_AS(stack.discovery().startInquiry(radio, 0x9E8B40), vm::IllegalArgumentError);
    const Id service = net.serve(1, "btspp://localhost:1");
    CHECK_THROWS_AS(stack.publish(service, stack.record(service), 0x2000), vm::IllegalArgumentError);
    CHECK_THROWS_AS(stack.channel(net.connect(1, 2, "btl2cap").client).write(radio, Bytes(700)), vm::IoError);
    CHECK_THROWS_AS(stack.channel(net.connect(1, 2).client).sendPacket(radio, Bytes(1)), vm::IoError);
}

TEST_CASE("air: searches and services have limits, and a closed port is used again") {
    Piconet net(1);
    const auto search = [&] { net.phone(1).discovery().startSearch(net.air.radio(1), 1, std::vector{shortUuid(1)}); };
    for (size_t i = 0; i < Discovery::kMaxSearches; ++i) search();
    CHECK_THROWS_AS(search(), StateError);

    std::vector<Id> services(30);
    for (Id& service : services) service = net.serve(1, "btspp://localhost:1");
    CHECK_THROWS_AS(net.serve(1, "btspp://localhost:1"), vm::IoError);
    net.phone(1).close(services[4]);
    CHECK(net.phone(1).record(net.serve(1, "btgoep://localhost:1")).accessPoint() == AccessPoint{Scheme::Obex, 5});
}

}  // namespace softkey::bluetooth
