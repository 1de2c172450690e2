#include "jsr82/link/room.h"

#include <algorithm>
#include <map>

#include "jsr82/link/link_address.h"

namespace softkey::bluetooth {
namespace {

using namespace std::chrono_literals;

constexpr Time kAnnouncementInterval = 250ms;
constexpr Time kRedialInterval = 1s;
// A host logs each refusal, so one that refuses is called less often.
constexpr Time kRedialAfterRefusal = 5s;
constexpr size_t kMaxStrangers = 32;
constexpr int kMostCallersWaiting = 4096;
constexpr size_t kMaxWaitingCost = 64 << 20;

bool isAdmitted(const Peer& peer) {
    return peer.member().has_value();
}

// A flood of callers can use up the descriptors for a while, and the game must go on.
std::optional<Socket> acceptIfPossible(const Socket& listener, SocketAddress& caller) {
    try {
        return listener.accept(&caller);
    } catch (const SocketError&) {
        return std::nullopt;
    }
}

}  // namespace

Time Room::wallClock() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

Room::Room(std::string_view code, Notify notify)
    : key_(roomKeyOf(code)),
      notify_(std::move(notify)),
      // Never 0, which is the member part of kEveryone.
      member_(static_cast<Member>(WireReader(randomBytes(4)).number(4)) | 0x80000000) {}

Room::~Room() {
    sendWaiting(wallClock());
    if (host_) host_->leave();
    for (Peer& guest : guests_) {
        if (isAdmitted(guest)) guest.leave();
    }
}

void Room::listen(const SocketAddress& address) {
    try {
        listener_ = Socket::listenOn(address, kMostCallersWaiting);
    } catch (const SocketError& error) {
        throw SetupError("cannot listen on " + address.text() + ": " + error.what());
    }
    notify_("listening on " + listener_.localAddress().text());
}

void Room::host(const std::string& address) {
    listen(resolve(address, true).front());
}

void Room::findOnLan() {
    beacon_.emplace(key_);
    host("0");
}

void Room::call(const SocketAddress& address, Time now) {
    host_.emplace(Socket::dial(address), address.text(), key_, SealedStream::Role::Guest, now);
    askedToJoin_ = false;
}

void Room::join(const std::string& address) {
    std::string cause;
    for (const SocketAddress& each : resolve(address, false)) {
        try {
            call(each, wallClock());
        } catch (const SocketError& fault) {
            cause = fault.what();
            continue;
        }
        while (host_ && !host_->failure() && !isAdmitted(*host_)) {
            hearHost(*host_, wallClock());
            host_->flush(wallClock());
            host_->awaitInput(1ms);
        }
        if (!host_ || isAdmitted(*host_)) {
            hostAddress_ = each;
            return;
        }
        cause = host_->failure().value_or("");
        if (host_->greeted()) break;
    }
    host_.reset();
    throw SetupError("cannot join the room at " + address + ": " + cause);
}

void Room::send(AirFrame frame) {
    waitingCost_ += floodCost(frame);
    waiting_.push_back(std::move(frame));
}

void Room::sendWaiting(Time now) {
    while (!waiting_.empty() && pace_.spend(floodCost(waiting_.front()), now)) {
        const Message message{Message::Type::AirFrame, 0, std::move(waiting_.front())};
        waiting_.pop_front();
        waitingCost_ -= floodCost(message.frame);
        if (host_ && isAdmitted(*host_)) host_->send(message);
        relay(message, nullptr);
    }
}

// Windows bound what waits, unless a peer keeps asking or credits what it has not had.
void Room::shedHeaviestLoad() {
    std::map<Member, size_t> costs;
    for (const AirFrame& frame : waiting_) costs[memberOf(frame.to)] += floodCost(frame);
    const auto heaviest = std::ranges::max_element(costs, {}, [](const auto& each) { return each.second; });
    std::erase_if(waiting_, [&](const AirFrame& frame) { return memberOf(frame.to) == heaviest->first; });
    waitingCost_ -= heaviest->second;
    // Its games must not read on past the gap.
    const std::string reason = "too much is waiting to be sent to it";
    if (host_) host_->fail(reason);
    for (Peer& guest : guests_) {
        if (guest.member() == heaviest->first) guest.fail(reason);
    }
}

void Room::relay(const Message& message, const Peer* except) {
    const bool toAll = message.type != Message::Type::AirFrame || message.frame.to == kEveryone;
    for (Peer& guest : guests_) {
        if (&guest == except || !isAdmitted(guest)) continue;
        if (toAll || guest.member() == memberOf(message.frame.to)) guest.send(message);
    }
}

void Room::deliver(const AirFrame& frame) {
    if (frame.to == kEveryone || memberOf(frame.to) == member_) arrivals_.emplace_back(frame);
}

std::vector<Room::Arrival> Room::poll(Time now) {
    if (beacon_) useBeacon(*beacon_, now);
    if (hostAddress_ && !host_ && now >= nextCall_) rejoin(*hostAddress_, now);
    if (listener_) acceptGuests(now);
    for (Peer& guest : guests_) hearGuest(guest, now);
    if (host_) hearHost(*host_, now);
    if (waitingCost_ > kMaxWaitingCost) shedHeaviestLoad();
    sendWaiting(now);
    for (Peer& guest : guests_) guest.flush(now);
    if (host_) host_->flush(now);
    dropFailedGuests();
    if (host_ && host_->failure()) loseHost(*host_, now);
    return std::exchange(arrivals_, {});
}

size_t Room::guestCount() const {
    return std::ranges::count_if(guests_, isAdmitted);
}

void Room::acceptGuests(Time now) {
    for (size_t i = 0; i < kMaxStrangers / 4; ++i) {
        SocketAddress address;
        std::optional<Socket> socket = acceptIfPossible(listener_, address);
        if (!socket) return;
        // The oldest makes way, so that idle connections cannot keep a player out.
        if (guests_.size() - guestCount() >= kMaxStrangers)
            guests_.erase(std::ranges::find_if_not(guests_, isAdmitted));
        guests_.emplace_back(std::move(*socket), address.text(), key_, SealedStream::Role::Host, now);
    }
}

void Room::hearGuest(Peer& guest, Time now) {
    for (const Message& message : guest.receive(now)) {
        const auto member = guest.member();
        if (!member) return admit(guest, message);
        if (message.type != Message::Type::AirFrame) return guest.fail("it sent a message out of place");
        if (message.frame.from >> 8 != phoneAddress(*member, 0) >> 8) return guest.fail("it used another's address");
        deliver(message.frame);
        relay(message, &guest);
    }
}

void Room::admit(Peer& guest, const Message& request) {
    if (request.type != Message::Type::Join) return guest.fail("it sent a message out of place");
    const auto same = [&](const Peer& other) { return other.member() == request.member; };
    const bool taken = request.member == member_ || request.member == 0 || std::ranges::any_of(guests_, same);
    if (taken || guestCount() >= Peer::kMaxGuests) {
        guest.send({taken ? Message::Type::Taken : Message::Type::Full});
        return guest.fail(taken ? "its addresses are taken" : "the room is full");
    }
    guest.admit(request.member);
    guest.send({Message::Type::Welcome});
    notify_(guest.name() + " joined the room");
}

void Room::dropFailedGuests() {
    for (auto guest = guests_.begin(); guest != guests_.end();) {
        const std::optional<std::string> failure = guest->failure();
        if (!failure) {
            ++guest;
            continue;
        }
        if (const auto member = guest->member()) {
            notify_(guest->name() + " left the room: " + *failure);
            arrivals_.emplace_back(Departure{member});
            relay({Message::Type::Left, *member}, &*guest);
        } else {
            notify_("refused " + guest->name() + ": " + *failure);
            guest->sayFarewell();
        }
        guest = guests_.erase(guest);
    }
}

void Room::hearHost(Peer& host, Time now) {
    const std::vector<Message> messages = host.receive(now);
    if (host.greeted() && !std::exchange(askedToJoin_, true)) host.send({Message::Type::Join, member_});
    for (const Message& message : messages) {
        if (!isAdmitted(host)) return enter(host, message);
        if (message.type == Message::Type::Left && message.member != member_) {
            arrivals_.emplace_back(Departure{message.member});
        } else if (message.type == Message::Type::AirFrame && memberOf(message.frame.from) != member_) {
            deliver(message.frame);
        } else {
            return host.fail("it sent a message out of place");
        }
    }
}

void Room::enter(Peer& host, const Message& answer) {
    if (answer.type == Message::Type::Full) return host.fail("the room is full");
    if (answer.type == Message::Type::Taken) return host.fail("this process's addresses are taken; try again");
    if (answer.type != Message::Type::Welcome) return host.fail("it sent a message out of place");
    host.admit(member_);
    lastRefusal_.clear();
    notify_("joined the room at " + host.name());
    // On a LAN this process has been a host too. Its guests will find the new one.
    listener_ = {};
    guests_.clear();
    arrivals_.emplace_back(Departure{});
}

void Room::loseHost(const Peer& host, Time now) {
    const std::string cause = host.failure().value_or("");
    const bool isRefusal = !isAdmitted(host) && host.greeted();
    if (isAdmitted(host)) {
        notify_("lost the room at " + host.name() + ": " + cause);
        arrivals_.emplace_back(Departure{});
    } else if (hostAddress_ && isRefusal && std::exchange(lastRefusal_, cause) != cause) {
        notify_("cannot rejoin the room at " + host.name() + " yet: " + cause);
    }
    nextCall_ = now + (isRefusal ? kRedialAfterRefusal : kRedialInterval);
    host_.reset();
}

void Room::rejoin(const SocketAddress& address, Time now) {
    try {
        call(address, now);
    } catch (const SocketError&) {
        nextCall_ = now + kRedialInterval;
    }
}

void Room::useBeacon(const Beacon& beacon, Time now) {
    try {
        const std::vector<Beacon::Heard> heard = beacon.listen();
        if (host_) return;
        if (!listener_ && now >= nextAnnouncement_) host("0");
        if (!listener_) return;
        const Announcement own{member_, listener_.localAddress().port(), guestCount() > 0};
        if (now >= nextAnnouncement_) {
            nextAnnouncement_ = now + kAnnouncementInterval;
            beacon.announce(own);
        }
        const auto better = std::ranges::find_if(heard, [&](const Beacon::Heard& each) {
            return each.announcement.member != member_ && each.announcement.outranks(own);
        });
        if (better != heard.end()) call(better->host, now);
    } catch (const std::runtime_error& fault) {
        notify_(std::string("cannot reach the room: ") + fault.what());
        nextAnnouncement_ = now + kAnnouncementInterval;
    }
}

std::string Room::summary() const {
    if (host_ && isAdmitted(*host_)) return "In the room at " + host_->name();
    if (hostAddress_)
        return "Trying to rejoin the room at " + hostAddress_->text() +
               (lastRefusal_.empty() ? "" : ": " + lastRefusal_);
    if (beacon_ && guestCount() == 0) return "Looking for the room on the local network";
    return listener_ ? "Hosting a room" : "The room has closed";
}

std::vector<std::string> Room::peerNames() const {
    std::vector<std::string> names;
    if (host_ && isAdmitted(*host_)) names.push_back(host_->name());
    for (const Peer& guest : guests_) {
        if (isAdmitted(guest)) names.push_back(guest.name());
    }
    return names;
}

}  // namespace softkey::bluetooth
