#pragma once

#include <cstdint>

namespace softkey::bluetooth {

// The report's "bluetooth" object.
struct Figures {
    uint64_t connections = 0;
    // Counted when they reach the other phone or leave the process, so that one run's totals agree.
    uint64_t bytesSent = 0;
    uint64_t bytesReceived = 0;
};

}  // namespace softkey::bluetooth
