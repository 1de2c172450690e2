#pragma once

#include "jsr82/air/air.h"
#include "jsr82/stack/stack.h"

namespace softkey::testing {

// Bluetooth stacks on the virtual radio, with no VMs.
class Piconet {
public:
    static constexpr Time kTick = std::chrono::milliseconds(5);

    // The two ends of a connection.
    struct Pair {
        bluetooth::Id client;
        bluetooth::Id server;
    };

    explicit Piconet(int phones, const bluetooth::Conditions& conditions = {})
        : air(bluetooth::Air::kAlone, conditions) {
        for (int number = 1; number <= phones; ++number) {
            air.switchOn(number);
            stacks_.emplace_back(air.radio(number));
        }
    }

    bluetooth::Stack& phone(int number) { return stacks_.at(number - 1); }

    void run(Time duration) {
        for (const Time end = now + duration; now < end;) {
            now += kTick;
            air.collect(now);
            air.deliver(now);
            for (bluetooth::Stack& stack : stacks_) stack.advance(now);
            air.collect(now);
        }
    }

    // Opens and publishes a service.
    bluetooth::Id serve(int number, const std::string& url) {
        const bluetooth::Id service = phone(number).listen(bluetooth::parseUrl(url));
        phone(number).publish(service, phone(number).record(service), 0);
        return service;
    }

    Pair connect(int client, int server, const std::string& scheme = "btspp") {
        const bluetooth::Id service = serve(server, scheme + "://localhost:1234");
        const auto point = phone(server).record(service).accessPoint().value_or(bluetooth::AccessPoint{});
        const std::string url = formatUrl(air.radio(server).address(), point, bluetooth::Security::None, false);
        const bluetooth::Id channel = phone(client).connect(bluetooth::parseUrl(url));
        while (!phone(client).channel(channel).connectResult()) run(kTick);
        return {channel, phone(server).accept(service).value_or(0)};
    }

    bluetooth::Air air;
    Time now{0};

private:
    std::vector<bluetooth::Stack> stacks_;
};

}  // namespace softkey::testing
