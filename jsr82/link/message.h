#pragma once

#include "jsr82/air/air_frame.h"

namespace softkey::bluetooth {

// What the processes in a room say to each other, inside a SealedStream.
struct Message {
    static constexpr size_t kMaxSize = 1 + AirFrame::kMaxSize;

    enum class Type : uint8_t { Join = 1, Welcome, Full, Taken, Ping, Left, AirFrame };

    Type type;
    Member member = 0;  // of Join and Left
    AirFrame frame{};
};

Bytes encode(const Message& message);
// Throws Malformed.
Message decodeMessage(ByteView bytes);

// What a frame takes from its sender's Allowance: its size and the work that it asks for.
size_t floodCost(const AirFrame& frame);

// A token bucket that holds one second's worth.
class Allowance {
public:
    explicit Allowance(size_t perSecond) : perSecond_(static_cast<double>(perSecond)), left_(perSecond_) {}

    bool spend(size_t cost, Time now);

private:
    double perSecond_;
    double left_;
    Time refilled_{0};
};

}  // namespace softkey::bluetooth
