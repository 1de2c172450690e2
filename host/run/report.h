#pragma once

#include <string>
#include <vector>

#include "host/core/script/script_player.h"

namespace softkey::host {

namespace netplay {
class Netplay;
}

// The file that --report writes.
class Report {
public:
    // Takes the status and the figures now, before destroyApp changes them.
    explicit Report(Session& session, const netplay::Netplay* netplay = nullptr);

    // Adds the exceptions and the missing APIs as they stand, those of destroyApp among them.
    std::string toJson(const std::vector<Expectation>& expectations) const;

private:
    struct Figures {
        PhoneStatus status;
        midp::FrameFigures frames;
        uint64_t m3gFrames;
        bluetooth::Figures bluetooth;
    };

    Session& session_;
    const netplay::Netplay* netplay_;
    Time time_;
    std::vector<Figures> phones_;
};

}  // namespace softkey::host
