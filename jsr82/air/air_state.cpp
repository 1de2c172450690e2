// How the virtual radios, and the frames between them, are written in a state.

#include "base/archive/archive.h"
#include "jsr82/air/air.h"

namespace softkey::bluetooth {
namespace {

void serializeFields(Archive& archive, event::DeviceFound& event) {
    archive("device", event.device);
}

void serializeFields(Archive& archive, event::InquiryEnded& event) {
    archive("failed", event.failed);
}

void serializeFields(Archive& archive, event::NameAnswered& event) {
    archive("name", event.name);
}

void serializeFields(Archive& archive, event::SearchAnswered& event) {
    archive("records", event.records);
}

void serializeFields(Archive& archive, event::Connected& event) {
    archive("peer", event.peer);
    archive("peerMtu", event.peerMtu);
    archive("service", event.service);
}

void serializeFields(Archive& archive, event::Refused& event) {
    archive("reason", event.reason, Refusal::UnknownPort, Refusal::Unacceptable);
}

void serializeFields(Archive& archive, event::Received& event) {
    archive("bytes", event.bytes);
    archive.require(event.bytes.size() <= kMaxMessage, "the message is too long");
}

void serializeFields(Archive& archive, event::Ended& event) {
    archive("lost", event.lost);
}

void serializeEvent(Archive& archive, Event& event) {
    // In the order of the variant.
    const std::array<std::pair<std::string_view, Event>, std::variant_size_v<Event>> kinds{{
        {"deviceFound", event::DeviceFound{}},
        {"inquiryEnded", event::InquiryEnded{}},
        {"nameAnswered", event::NameAnswered{}},
        {"searchAnswered", event::SearchAnswered{}},
        {"connected", event::Connected{}},
        {"refused", event::Refused{}},
        {"received", event::Received{}},
        {"ended", event::Ended{}},
    }};
    std::string name(kinds.at(event.index()).first);
    archive("kind", name);
    const auto* kind = std::ranges::find(kinds, name, [](const auto& each) { return each.first; });
    archive.require(kind != kinds.end(), "there is no such kind of event");
    if (archive.isLoading()) event = kind->second;
    std::visit(
        [&](auto& each) {
            archive("id", each.id);
            serializeFields(archive, each);
        },
        event);
}

// The answer to one can be a thousand times its size.
void requireFewSearches(Archive& archive, const std::vector<AirFrame>& frames) {
    constexpr int64_t kMostSearches = 1024;
    archive.require(std::ranges::count(frames, AirFrame::Kind::Search, &AirFrame::kind) <= kMostSearches,
                    "too many searches are under way");
}

}  // namespace

void AirFrame::serialize(Archive& archive) {
    archive("kind", kind, Kind::Inquiry, Kind::Gone);
    archive("from", from);
    archive("to", to);
    archive("source", source);
    archive("target", target);
    archive("payload", payload);
    archive.require(payloadSuitsKind(), "its payload does not suit its kind");
}

void FrameRadio::Inquiry::serialize(Archive& archive) {
    archive("id", id);
    archive("accessCode", accessCode);
    archive("nextCall", nextCall);
    archive("end", end);
}

void FrameRadio::Request::serialize(Archive& archive) {
    archive("kind", kind, AirFrame::Kind::Name, AirFrame::Kind::Connect);
    archive("device", device);
    archive("deadline", deadline);
    archive("terms", terms);
}

void FrameRadio::Service::serialize(Archive& archive) {
    archive("terms", terms);
    archive("port", port);
    archive("record", record);
}

void FrameRadio::Link::serialize(Archive& archive) {
    archive("peer", peer);
    archive("peerId", peerId);
    archive("terms", terms);
    archive("unacknowledged", unacknowledged);
    archive("unread", unread);
    archive("owed", owed);
}

void FrameRadio::serialize(Archive& archive) {
    // It leaves room for days of nothing but requests.
    constexpr Id kLastId = 1 << 30;
    // More than a stack ever asks for at once.
    constexpr size_t kMostRequests = 1024;
    archive("now", now_);
    archive("lastId", lastId_, 0, kLastId);
    archive("mode", mode_);
    archive("serviceClasses", serviceClasses_);
    archive.group("figures", [&] {
        archive("connections", figures_.connections);
        archive("bytesSent", figures_.bytesSent);
        archive("bytesReceived", figures_.bytesReceived);
    });
    archive("paired", paired_);
    archive("inquiry", inquiry_);
    archive("requests", requests_);
    archive("services", services_);
    archive("links", links_);
    archive("outgoing", outgoing_);
    archive.list("events", events_, [&](Event& event) { serializeEvent(archive, event); });
    archive.require(paired_.size() <= kMaxPaired, "it is paired with too many devices");
    archive.require(requests_.size() <= kMostRequests, "it has too many requests");
    archive.require(services_.size() <= kMaxServices, "it has too many services");
    archive.require(links_.size() <= kMaxChannels, "it has too many links");
    for (const AirFrame& frame : outgoing_) archive.require(frame.from == address_, "it sends as another device");
    requireFewSearches(archive, outgoing_);
}

void Air::Station::serialize(Archive& archive) {
    archive("radio", radio);
    archive("on", on);
    archive("inRange", inRange);
    archive("leaving", leaving);
    archive("busyUntil", busyUntil);
    archive("lastArrival", lastArrival);
    archive("lastDataArrival", lastDataArrival);
}

void Air::serializeInFlight(Archive& archive) {
    std::vector<Time> arrivals;
    std::vector<AirFrame> frames;
    for (const auto& [arrival, frame] : inFlight_) {
        arrivals.push_back(arrival);
        frames.push_back(frame);
    }
    const auto prepare = [&](size_t count) {
        arrivals.resize(count);
        frames.resize(count);
    };
    archive.indexed(frames.size(), 2 * sizeof(AirFrame), prepare, [&](size_t index) {
        archive("arrival", arrivals[index]);
        frames[index].serialize(archive);
        const auto isSender = [&](const Station& each) { return each.radio.address() == frames[index].from; };
        archive.require(std::ranges::any_of(stations_, isSender), "no phone has sent it");
    });
    requireFewSearches(archive, frames);
    if (!archive.isLoading()) return;
    inFlight_.clear();
    for (size_t i = 0; i < frames.size(); ++i) inFlight_.emplace(arrivals[i], std::move(frames[i]));
}

void Air::serialize(Archive& archive) {
    archive.group("stations", [&] {
        archive.indexed(
            stations_.size(), 0,
            [&](size_t count) { archive.require(count <= stations_.size(), "there are too many"); },
            [&](size_t index) { stations_[index].serialize(archive); });
    });
    archive.group("inFlight", [&] { serializeInFlight(archive); });
    archive("jitterState", randomState_);
}

}  // namespace softkey::bluetooth
