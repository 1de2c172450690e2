#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace lab {

// Who is in which room. Any thread may call it.
class Visitors {
public:
    using Clock = std::chrono::steady_clock;

    // Notes a <person> element, and gives a document of the others in that room. Throws std::invalid_argument.
    std::string meet(const std::string& room, const std::string& personXml);

private:
    struct Visitor {
        std::string room;
        std::string element;
        Clock::time_point lastHeard;
    };

    std::mutex mutex_;
    std::map<std::string, Visitor> byId_;
};

}  // namespace lab
