#include "jsr82/air/air.h"

#include <algorithm>
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

Air::Air(Member member, const Conditions& conditions) : member_(member), conditions_(conditions) {
    for (int number = 1; number <= kMaxPhones; ++number) {
        // No spaces, because games put names into messages that they split at spaces.
        std::string name = "Softkey" + std::to_string(number);
        // Games list players by name, and every process in a room has a phone 1.
        if (member != kAlone) name += "-" + hexOf(member, 4);
        stations_.push_back({{phoneAddress(member, number), name, 2 * (conditions.latency + conditions.jitter)}});
    }
}

void Air::switchOn(int number) {
    station(number).on = true;
}

void Air::switchOff(int number) {
    Station& removed = station(number);
    removed.leaving = removed.leaving || removed.on;
    removed.on = false;
}

void Air::setInRange(int number, bool inRange) {
    Station& moved = station(number);
    if (std::exchange(moved.inRange, inRange) == inRange || inRange) return;
    const Address address = moved.radio.address();
    std::erase_if(inFlight_,
                  [&](const auto& entry) { return entry.second.from == address || entry.second.to == address; });
    moved.radio.takeOutgoing();
    moved.radio.loseLinks([](Address /*peer*/) { return true; });
    moved.busyUntil = moved.lastArrival = moved.lastDataArrival = Time{0};
    inFlight_.emplace(Time{0}, AirFrame{AirFrame::Kind::Gone, address, kEveryone});
}

Time Air::nextJitter() {
    if (conditions_.jitter <= Time{0}) return Time{0};
    // Knuth's MMIX generator. The standard distributions differ between C++ libraries, which would break replays.
    randomState_ = randomState_ * 6364136223846793005U + 1442695040888963407U;
    return Time((randomState_ >> 16) % (conditions_.jitter.count() + 1));
}

void Air::launch(Station& sender, AirFrame frame, Time now) {
    Time departure = now;
    if (frame.kind == AirFrame::Kind::Data && conditions_.bandwidth > 0) {
        const Time onAir(frame.payload.size() * uint64_t{1'000'000'000} / conditions_.bandwidth);
        departure = sender.busyUntil = std::max(now, sender.busyUntil) + onAir;
    }
    // Jitter never reorders. Requests overtake queued data, as they do on a real link, so that they do not time out.
    Time arrival = std::max(departure + conditions_.latency + nextJitter(), sender.lastArrival);
    if (frame.followsData()) {
        arrival = sender.lastDataArrival = std::max(arrival, sender.lastDataArrival);
    } else {
        sender.lastArrival = arrival;
    }
    inFlight_.emplace(arrival, std::move(frame));
}

void Air::collect(Time now) {
    for (Station& sender : stations_) {
        for (AirFrame& frame : sender.radio.takeOutgoing()) {
            if (sender.inRange) launch(sender, std::move(frame), now);
        }
        if (std::exchange(sender.leaving, false)) {
            launch(sender, {AirFrame::Kind::Gone, sender.radio.address(), kEveryone}, now);
        }
    }
}

std::vector<AirFrame> Air::deliver(Time now) {
    std::vector<AirFrame> outbound;
    while (!inFlight_.empty() && inFlight_.begin()->first <= now) {
        AirFrame frame = std::move(inFlight_.extract(inFlight_.begin()).mapped());
        const bool outside = memberOf(frame.to) != member_;
        const auto heard = [&](const Station& each) {
            return each.radio.address() == frame.to && each.on && each.inRange;
        };
        if (frame.kind == AirFrame::Kind::Data && (outside || std::ranges::any_of(stations_, heard))) {
            radio(static_cast<uint8_t>(frame.from)).countSent(frame.payload.size());
        }
        receive(frame);
        if (outside) outbound.push_back(std::move(frame));
    }
    return outbound;
}

void Air::receive(const AirFrame& frame) {
    for (Station& each : stations_) {
        const Address address = each.radio.address();
        const bool addressed = frame.to == address || frame.to == kEveryone;
        if (addressed && frame.from != address && each.on && each.inRange) each.radio.receive(frame);
    }
}

void Air::loseMember(std::optional<Member> member) {
    const auto isLost = [&](Address peer) { return member ? memberOf(peer) == *member : memberOf(peer) != member_; };
    for (Station& each : stations_) each.radio.loseLinks(isLost);
}

}  // namespace softkey::bluetooth
