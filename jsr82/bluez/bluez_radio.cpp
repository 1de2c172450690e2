#include "jsr82/bluez/bluez_radio.h"

#include <algorithm>
#include <cerrno>
#include <thread>

#include "jsr82/bluez/adapter.h"
#include "jsr82/bluez/bluetooth_socket.h"
#include "jsr82/bluez/record_xml.h"
#include "jsr82/bluez/sdp_query.h"

namespace softkey::bluetooth {
namespace {

using namespace std::chrono_literals;

// What the Generic Access Profile asks for.
constexpr Time kInquiryLength = 10240ms;
// Long enough for two people to confirm a pairing.
constexpr Time kRequestLimit = 40s;
constexpr Time kNameWait = 2s;
constexpr Time kLingerLimit = 10s;
// A call made just after the last link to a device has closed tends to fail once.
constexpr int kRedials = 2;
constexpr Time kRedialDelay = 300ms;

Refusal refusalOf(int error) {
    switch (error) {
        case ECONNREFUSED: return Refusal::UnknownPort;
        case EACCES:
        case EPERM: return Refusal::SecurityBlock;
        case EBUSY:
        case EMLINK:
        case EMFILE:
        case ENOMEM: return Refusal::NoResources;
        case EHOSTDOWN:
        case ETIMEDOUT: return Refusal::Timeout;
        default: return Refusal::NoInformation;
    }
}

class BluezRadio final : public Radio {
public:
    BluezRadio(const std::string& name, const PairingOptions& pairing, const Notify& alert)
        : adapter_(name, pairing, alert), alert_(alert), hasAgent_(pairing.canAnswer()) {}
    BluezRadio(const BluezRadio&) = delete;
    BluezRadio& operator=(const BluezRadio&) = delete;

    ~BluezRadio() override {
        // What the game sent last should still go out.
        for (int wait = 0; wait < 100 && !lingering_.empty(); ++wait) {
            pollLingering();
            std::this_thread::sleep_for(10ms);
        }
    }

    DeviceInfo local() const override { return adapter_.local(); }
    Figures figures() const override { return figures_; }
    std::vector<DeviceInfo> pairedDevices() const override { return adapter_.pairedDevices(); }
    int discoverable() const override { return adapter_.discoverable() ? accessCode_ : kNotDiscoverable; }

    // bluetoothd has only the general mode and inquiry, which serve for the limited ones too.
    bool setDiscoverable(int mode) override {
        if (mode != kNotDiscoverable && mode != kGeneralAccess && mode != kLimitedAccess) return false;
        if (mode != kNotDiscoverable) accessCode_ = mode;
        adapter_.setDiscoverable(mode != kNotDiscoverable);
        if (mode != kNotDiscoverable) adviseOnBeingFound(mode);
        return true;
    }

    // bluetoothd derives these from its own profiles, and lets no user change them.
    void setServiceClasses(int /*classes*/) override {}

    Id startInquiry(int /*accessCode*/) override {
        adapter_.startDiscovery();
        inquiryEnd_ = now_ + kInquiryLength;
        return inquiry_ = ++lastId_;
    }

    // Linux asks for a device's name whenever it connects to one.
    Id askName(Address device) override { return search(device, {}); }

    Id search(Address device, std::span<const Uuid> pattern) override {
        queries_[++lastId_] = {std::make_unique<SdpQuery>(local().address, device, pattern), device, pattern.empty(),
                               now_ + kRequestLimit};
        return lastId_;
    }

    std::optional<Listening> listen(const Terms& terms) override {
        BluetoothSocket socket(terms);
        if (socket.listen(local().address) != 0) return std::nullopt;
        const Listening listening{++lastId_, socket.localPort()};
        listeners_.emplace(listening.id, std::move(socket));
        return listening;
    }

    void publish(Id service, const ServiceRecord& record) override {
        adapter_.publish(service, recordXml(record));
        if (adapter_.discoverable()) adviseOnBeingFound(accessCode_);
    }

    Id connect(Address device, uint16_t port, const Terms& terms) override {
        calls_.emplace(++lastId_, Call{BluetoothSocket(terms), device, port, now_, now_ + kRequestLimit});
        return lastId_;
    }

    bool canSend(Id channel) const override {
        return !channels_.contains(channel) || channels_.at(channel).queued() < kWindow;
    }

    void send(Id channel, ByteView message) override {
        if (channels_.contains(channel)) channels_.at(channel).queue(message);
    }

    void consumed(Id channel, size_t size) override {
        if (channels_.contains(channel)) channels_.at(channel).consumed(size);
    }

    Security security(Id channel) const override {
        return channels_.contains(channel) ? channels_.at(channel).security() : Security::None;
    }

    // The kernel settles a classic socket's security when it connects.
    bool setSecurity(Id channel, Security level) override { return security(channel) >= level; }

    void close(Id id) override {
        if (id == inquiry_) endInquiry();
        if (listeners_.erase(id) > 0) adapter_.publish(id, "");
        queries_.erase(id);
        calls_.erase(id);
        if (const auto channel = channels_.extract(id); channel && lingering_.size() < kMaxChannels) {
            lingering_.emplace_back(std::move(channel.mapped()), now_ + kLingerLimit);
        }
    }

    std::vector<Event> poll(Time now) override {
        now_ = now;
        pollInquiry();
        pollLingering();
        removeFinished(queries_, &BluezRadio::pollQuery);
        removeFinished(calls_, &BluezRadio::pollCall);
        for (const auto& [id, listener] : listeners_) {
            if (auto socket = listener.accept()) openChannel(++lastId_, std::move(*socket), id);
        }
        removeFinished(channels_, &BluezRadio::pollChannel);
        return std::exchange(events_, {});
    }

private:
    struct Query {
        std::unique_ptr<SdpQuery> sdp;
        Address device = 0;
        bool forName = false;
        Time deadline{0};
    };
    struct Call {
        BluetoothSocket socket;
        Address device;
        uint16_t port;
        Time dialAt;
        Time deadline;
        int redials = 0;
    };

    template <class Item>
    void removeFinished(std::map<Id, Item>& items, bool (BluezRadio::*pollItem)(Id, Item&)) {
        for (auto each = items.begin(); each != items.end();) {
            each = (this->*pollItem)(each->first, each->second) ? items.erase(each) : std::next(each);
        }
    }

    // Only root can make an adapter answer a limited inquiry, or change its class.
    void adviseOnBeingFound(int mode) {
        constexpr int kMajorClassMask = 0x1F00;
        constexpr int kPhoneClass = 0x0200;
        if (mode == kLimitedAccess) {
            adviseOnce(
                "The game waits in the limited mode, which a PC cannot offer, so a phone's search will miss it. "
                "Let the phone wait, and search from this PC instead");
        } else if ((local().deviceClass & kMajorClassMask) != kPhoneClass && !listeners_.empty()) {
            adviseOnce(
                "Some games list only phones, and this is a PC. If the phone does not find it, let the phone "
                "wait, and search from this PC instead");
        }
    }

    void adviseOnce(const std::string& advice) {
        if (adviceGiven_.insert(advice).second) alert_(advice);
    }

    void endInquiry() {
        adapter_.stopDiscovery();
        inquiry_ = 0;
    }

    void pollInquiry() {
        const std::vector<DeviceInfo> heard = adapter_.poll();
        if (inquiry_ == 0) return;
        for (const DeviceInfo& device : heard) events_.emplace_back(event::DeviceFound{inquiry_, device});
        if (now_ < inquiryEnd_ && !adapter_.discoveryFailed()) return;
        events_.emplace_back(event::InquiryEnded{inquiry_, adapter_.discoveryFailed()});
        endInquiry();
    }

    bool pollQuery(Id id, Query& query) {
        if (!query.sdp->poll() && now_ < query.deadline) return false;
        const bool reached = query.sdp->reached();
        if (!query.forName) {
            events_.emplace_back(
                event::SearchAnswered{id, reached ? std::optional(query.sdp->answer()) : std::nullopt});
            return true;
        }
        const auto name = adapter_.nameOf(query.device);
        query.deadline = std::min(query.deadline, now_ + kNameWait);
        if (reached && !name && now_ < query.deadline) return false;
        events_.emplace_back(event::NameAnswered{id, reached ? std::optional(name.value_or("")) : std::nullopt});
        return true;
    }

    bool pollCall(Id id, Call& call) {
        std::optional<int> result;
        if (now_ >= call.deadline) {
            result = ETIMEDOUT;
        } else if (call.dialAt == kNever) {
            result = call.socket.connectResult();
        } else if (now_ >= call.dialAt) {
            call.dialAt = kNever;
            if (const int error = call.socket.connect(local().address, call.device, call.port)) result = error;
        }
        if (!result) return false;
        if ((*result == ECONNRESET || *result == ENOMEM || *result == EBUSY) && call.redials++ < kRedials) {
            call.dialAt = now_ + kRedialDelay;
            return false;
        }
        const Refusal refusal = *result == 0 ? openChannel(id, std::move(call.socket), 0) : refusalOf(*result);
        if (refusal == Refusal::SecurityBlock) {
            adviseOnce(
                "The pairing with " + formatAddress(call.device) + " failed. " +
                (hasAgent_ ? "Both ends must accept it, with the same PIN" : "If it wants a PIN, give one with --pin"));
        }
        if (refusal != Refusal::None) events_.emplace_back(event::Refused{id, refusal});
        return true;
    }

    Refusal openChannel(Id id, BluetoothSocket socket, Id service) {
        if (channels_.size() >= kMaxChannels) return Refusal::NoResources;
        if (socket.terms().transmitMtu > socket.peerMtu()) return Refusal::Unacceptable;
        ++figures_.connections;
        events_.emplace_back(event::Connected{id, socket.peer(), socket.peerMtu(), service});
        channels_.emplace(id, std::move(socket));
        return Refusal::None;
    }

    bool pollChannel(Id id, BluetoothSocket& socket) {
        std::vector<Bytes> messages;
        const std::optional<int> ending = socket.receive(messages);
        for (Bytes& message : messages) {
            figures_.bytesReceived += message.size();
            events_.emplace_back(event::Received{id, std::move(message)});
        }
        // The kernel reports an orderly close as a reset.
        if (ending) events_.emplace_back(event::Ended{id, *ending != 0 && *ending != ECONNRESET});
        if (!ending) figures_.bytesSent += socket.flush();
        return ending.has_value();
    }

    void pollLingering() {
        for (auto& [socket, deadline] : lingering_) figures_.bytesSent += socket.flush();
        std::erase_if(lingering_, [&](const auto& each) { return each.first.queued() == 0 || now_ >= each.second; });
    }

    Adapter adapter_;
    Notify alert_;
    bool hasAgent_;
    std::set<std::string> adviceGiven_;
    Time now_{0};
    Id lastId_ = 0;
    int accessCode_ = kGeneralAccess;
    Figures figures_;
    Id inquiry_ = 0;
    Time inquiryEnd_{0};
    std::map<Id, Query> queries_;
    std::map<Id, BluetoothSocket> listeners_;
    std::map<Id, Call> calls_;
    std::map<Id, BluetoothSocket> channels_;
    // Closed by the game, with messages still to write.
    std::vector<std::pair<BluetoothSocket, Time>> lingering_;
    std::vector<Event> events_;
};

}  // namespace

std::unique_ptr<Radio> openBluezRadio(const std::string& adapter, const PairingOptions& pairing, const Notify& alert) {
    try {
        return std::make_unique<BluezRadio>(adapter, pairing, alert);
    } catch (const SetupError& fault) {
        throw SetupError(std::string("cannot use BlueZ: ") + fault.what() +
                         "; to play without it use --phones, --bluetooth lan or --link");
    }
}

}  // namespace softkey::bluetooth
