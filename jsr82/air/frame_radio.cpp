#include "jsr82/air/frame_radio.h"

#include <algorithm>

namespace softkey::bluetooth {
namespace {

using namespace std::chrono_literals;
using Kind = AirFrame::Kind;

// A real inquiry takes 10 s, which nobody misses.
constexpr Time kInquiryLasts = 3s;
constexpr Time kInquiryRepeats = 500ms;
// Bluetooth's default page timeout.
constexpr Time kPageTimeout = 5120ms;
// A cellular phone with the telephony service.
constexpr int kPhoneClass = 0x400204;
constexpr int kLimitedModeBit = 0x2000;

Bytes numberPayload(uint64_t value, size_t width) {
    Bytes payload;
    appendBigEndian(payload, value, width);
    return payload;
}

Security readSecurity(WireReader& reader) {
    return std::min(static_cast<Security>(reader.number(1)), Security::Encrypted);
}

uint16_t readMtu(WireReader& reader) {
    return std::max(static_cast<uint16_t>(reader.number(2)), kMinMtu);
}

}  // namespace

FrameRadio::FrameRadio(Address address, std::string name, Time roundTrip)
    : address_(address), name_(std::move(name)), roundTrip_(roundTrip) {}

DeviceInfo FrameRadio::local() const {
    return {address_, kPhoneClass | serviceClasses_ | (mode_ == kLimitedAccess ? kLimitedModeBit : 0), name_};
}

std::vector<DeviceInfo> FrameRadio::pairedDevices() const {
    std::vector<DeviceInfo> devices;
    devices.reserve(paired_.size());
    for (const Address address : paired_) devices.push_back({address});
    return devices;
}

bool FrameRadio::setDiscoverable(int mode) {
    mode_ = mode;
    return true;
}

Id FrameRadio::startInquiry(int accessCode) {
    inquiry_ = Inquiry{++lastId_, accessCode, now_, now_ + kInquiryLasts + roundTrip_};
    return lastId_;
}

Id FrameRadio::request(Kind kind, Address device, Bytes payload, const Terms& terms) {
    requests_[++lastId_] = {kind, device, now_ + kPageTimeout + roundTrip_, terms};
    if (device != kEveryone) outgoing_.push_back({kind, address_, device, lastId_, 0, std::move(payload)});
    return lastId_;
}

Id FrameRadio::askName(Address device) {
    return request(Kind::Name, device, {});
}

Id FrameRadio::search(Address device, std::span<const Uuid> pattern) {
    return request(Kind::Search, device, encodePattern(pattern));
}

std::optional<Radio::Listening> FrameRadio::listen(const Terms& terms) {
    uint16_t port = terms.packets ? 0x1001 : 1;
    const auto taken = [&](const auto& entry) { return entry.second.port == port; };
    while (std::ranges::any_of(services_, taken)) port += terms.packets ? 2 : 1;
    if (port > (terms.packets ? 0x10FF : 30)) return std::nullopt;
    services_[++lastId_] = {terms, port};
    return Listening{lastId_, port};
}

void FrameRadio::publish(Id service, const ServiceRecord& record) {
    if (const auto found = services_.find(service); found != services_.end()) found->second.record = record;
}

Id FrameRadio::connect(Address device, uint16_t port, const Terms& terms) {
    if (!hasRoomFor(device)) {
        events_.emplace_back(event::Refused{++lastId_, Refusal::NoResources});
        return lastId_;
    }
    Bytes payload{terms.packets};
    appendBigEndian(payload, port, 2);
    appendBigEndian(payload, static_cast<uint8_t>(terms.security), 1);
    appendBigEndian(payload, terms.receiveMtu, 2);
    appendBigEndian(payload, terms.transmitMtu, 2);
    return request(Kind::Connect, device, std::move(payload), terms);
}

bool FrameRadio::hasRoomFor(Address device) const {
    std::set<Address> devices{device};
    for (const auto& [id, link] : links_) devices.insert(link.peer);
    return devices.size() <= kMaxConnectedDevices && links_.size() < kMaxChannels;
}

bool FrameRadio::canSend(Id channel) const {
    const auto found = links_.find(channel);
    return found == links_.end() || found->second.unacknowledged < kWindow;
}

void FrameRadio::post(Id channel, const Link& link, Kind kind, Bytes payload) {
    outgoing_.push_back({kind, address_, link.peer, channel, link.peerId, std::move(payload)});
}

void FrameRadio::send(Id channel, ByteView message) {
    const auto found = links_.find(channel);
    if (found == links_.end()) return;
    found->second.unacknowledged += windowCost(message.size());
    post(channel, found->second, Kind::Data, copyOf(message));
}

void FrameRadio::consumed(Id channel, size_t size) {
    const auto found = links_.find(channel);
    if (found == links_.end()) return;
    Link& link = found->second;
    link.unread -= windowCost(size);
    link.owed += windowCost(size);
    if (link.owed >= kWindow / 4) post(channel, link, Kind::Credit, numberPayload(std::exchange(link.owed, 0), 4));
}

Security FrameRadio::security(Id channel) const {
    const auto found = links_.find(channel);
    return found == links_.end() ? Security::None : found->second.terms.security;
}

void FrameRadio::secure(Link& link, Security level) {
    link.terms.security = level;
    if (level != Security::None && paired_.size() < kMaxPaired) paired_.insert(link.peer);
}

bool FrameRadio::setSecurity(Id channel, Security level) {
    const auto found = links_.find(channel);
    if (found == links_.end()) return false;
    if (found->second.terms.security == level) return true;
    secure(found->second, level);
    // Only the last of several changes in one slice matters, and a game could make them without end.
    std::erase_if(outgoing_, [&](const AirFrame& each) { return each.kind == Kind::Secure && each.source == channel; });
    post(channel, found->second, Kind::Secure, {static_cast<uint8_t>(level)});
    return true;
}

void FrameRadio::close(Id id) {
    if (inquiry_ && inquiry_->id == id) inquiry_.reset();
    requests_.erase(id);
    services_.erase(id);
    if (const auto link = links_.extract(id)) post(id, link.mapped(), Kind::Close);
}

void FrameRadio::fail(Id id, const Request& request) {
    if (request.kind == Kind::Name) events_.emplace_back(event::NameAnswered{id});
    if (request.kind == Kind::Search) events_.emplace_back(event::SearchAnswered{id});
    if (request.kind == Kind::Connect) events_.emplace_back(event::Refused{id, Refusal::Timeout});
}

std::vector<Event> FrameRadio::poll(Time now) {
    now_ = now;
    if (inquiry_) {
        Inquiry& inquiry = *inquiry_;
        if (now >= inquiry.end) {
            events_.emplace_back(event::InquiryEnded{inquiry.id});
            inquiry_.reset();
        } else if (now >= inquiry.nextCall) {
            inquiry.nextCall = now + kInquiryRepeats;
            outgoing_.push_back(
                {Kind::Inquiry, address_, kEveryone, inquiry.id, 0, numberPayload(inquiry.accessCode, 3)});
        }
    }
    std::erase_if(requests_, [&](const auto& entry) {
        if (now >= entry.second.deadline) fail(entry.first, entry.second);
        return now >= entry.second.deadline;
    });
    return std::exchange(events_, {});
}

void FrameRadio::loseLinks(const std::function<bool(Address)>& isLost) {
    std::erase_if(links_, [&](const auto& entry) {
        const bool lost = isLost(entry.second.peer);
        if (lost) events_.emplace_back(event::Ended{entry.first, true});
        return lost;
    });
}

void FrameRadio::reply(const AirFrame& to, Kind kind, Bytes payload, Id source) {
    outgoing_.push_back({kind, address_, to.from, source, to.source, std::move(payload)});
}

std::optional<FrameRadio::Request> FrameRadio::takeRequest(const AirFrame& reply, Kind kind) {
    const auto found = requests_.find(reply.target);
    if (found == requests_.end() || found->second.kind != kind || found->second.device != reply.from) {
        return std::nullopt;
    }
    return requests_.extract(found).mapped();
}

void FrameRadio::receive(const AirFrame& frame) {
    WireReader reader(frame.payload);
    switch (frame.kind) {
        case Kind::Inquiry: return answerInquiry(frame);
        case Kind::Name: return reply(frame, Kind::NameReply, bytesOf(name_));
        case Kind::Search: return answerSearch(frame);
        case Kind::Connect: return answerConnect(frame);
        case Kind::Accept: return finishConnect(frame);
        case Kind::Gone: return loseLinks([&](Address peer) { return peer == frame.from; });
        case Kind::InquiryReply:
            if (inquiry_ && inquiry_->id == frame.target) {
                const DeviceInfo device{frame.from, static_cast<int>(reader.number(3)), textOf(reader.rest())};
                events_.emplace_back(event::DeviceFound{frame.target, device});
            }
            return;
        case Kind::NameReply:
            if (!takeRequest(frame, Kind::Name)) return;
            events_.emplace_back(event::NameAnswered{frame.target, textOf(frame.payload)});
            return;
        case Kind::SearchReply:
            if (!takeRequest(frame, Kind::Search)) return;
            events_.emplace_back(event::SearchAnswered{frame.target, frame.payload});
            return;
        case Kind::Refuse:
            if (takeRequest(frame, Kind::Connect)) {
                const auto reason = static_cast<Refusal>(reader.number(1));
                events_.emplace_back(
                    event::Refused{frame.target, std::clamp(reason, Refusal::UnknownPort, Refusal::Unacceptable)});
            }
            return;
        default: return receiveOnLink(frame);
    }
}

void FrameRadio::answerInquiry(const AirFrame& frame) {
    const auto accessCode = static_cast<int>(WireReader(frame.payload).number(3));
    // Whatever its mode, a discoverable device also answers the general inquiry.
    if (mode_ == kNotDiscoverable || (accessCode != mode_ && accessCode != kGeneralAccess)) return;
    Bytes payload = numberPayload(local().deviceClass, 3);
    putBytes(payload, bytesOf(name_));
    reply(frame, Kind::InquiryReply, std::move(payload));
}

void FrameRadio::answerSearch(const AirFrame& frame) {
    std::vector<Uuid> pattern;
    try {
        pattern = decodePattern(frame.payload);
    } catch (const Malformed&) {
        return reply(frame, Kind::SearchReply, {});
    }
    DataElement lists{DataElement::Type::Sequence};
    size_t size = 8;
    for (const auto& [id, service] : services_) {
        if (!service.record || !service.record->matches(pattern)) continue;
        DataElement list = service.record->toElement();
        size += encode(list).size();
        if (size <= kMaxRecordsSize) lists.items.push_back(std::move(list));
    }
    reply(frame, Kind::SearchReply, encode(lists));
}

void FrameRadio::answerConnect(const AirFrame& frame) {
    WireReader reader(frame.payload);
    const bool packets = reader.number(1) != 0;
    const uint64_t port = reader.number(2);
    const Terms asked{packets, readSecurity(reader), readMtu(reader), static_cast<uint16_t>(reader.number(2))};

    const auto refuse = [&](Refusal reason) { reply(frame, Kind::Refuse, {static_cast<uint8_t>(reason)}); };
    const auto service = std::ranges::find_if(services_, [&](const auto& entry) {
        return entry.second.port == port && entry.second.terms.packets == packets;
    });
    if (service == services_.end()) return refuse(Refusal::UnknownPort);
    if (!hasRoomFor(frame.from)) return refuse(Refusal::NoResources);
    Terms terms = service->second.terms;
    if (asked.transmitMtu > terms.receiveMtu || terms.transmitMtu > asked.receiveMtu) {
        return refuse(Refusal::Unacceptable);
    }
    terms.security = std::max(terms.security, asked.security);
    openLink(++lastId_, {frame.from, frame.source, terms}, asked.receiveMtu, service->first);
    Bytes payload{static_cast<uint8_t>(terms.security)};
    appendBigEndian(payload, terms.receiveMtu, 2);
    reply(frame, Kind::Accept, std::move(payload), lastId_);
}

void FrameRadio::finishConnect(const AirFrame& frame) {
    const auto request = takeRequest(frame, Kind::Connect);
    if (!request) return reply(frame, Kind::Close, {}, frame.target);
    if (!hasRoomFor(frame.from)) {
        events_.emplace_back(event::Refused{frame.target, Refusal::NoResources});
        return reply(frame, Kind::Close, {}, frame.target);
    }
    WireReader reader(frame.payload);
    Terms terms = request->terms;
    terms.security = std::max(terms.security, readSecurity(reader));
    openLink(frame.target, {frame.from, frame.source, terms}, readMtu(reader), 0);
}

void FrameRadio::openLink(Id id, const Link& link, uint16_t peerMtu, Id service) {
    secure(links_[id] = link, link.terms.security);
    ++figures_.connections;
    events_.emplace_back(event::Connected{id, link.peer, peerMtu, service});
}

void FrameRadio::receiveOnLink(const AirFrame& frame) {
    if (frame.kind == Kind::Data) figures_.bytesReceived += frame.payload.size();
    const auto found = links_.find(frame.target);
    if (found == links_.end() || found->second.peer != frame.from || found->second.peerId != frame.source) return;
    Link& link = found->second;
    WireReader reader(frame.payload);
    if (frame.kind == Kind::Credit) {
        link.unacknowledged -= std::min<size_t>(link.unacknowledged, reader.number(4));
    } else if (frame.kind == Kind::Secure) {
        secure(link, readSecurity(reader));
    } else if (frame.kind == Kind::Close) {
        links_.erase(found);
        events_.emplace_back(event::Ended{frame.target, false});
    } else if (link.unread >= kWindow || (link.terms.packets && frame.payload.size() > link.terms.receiveMtu)) {
        // The peer ignores the window or the MTU.
        close(frame.target);
        events_.emplace_back(event::Ended{frame.target, true});
    } else {
        link.unread += windowCost(frame.payload.size());
        events_.emplace_back(event::Received{frame.target, frame.payload});
    }
}

}  // namespace softkey::bluetooth
