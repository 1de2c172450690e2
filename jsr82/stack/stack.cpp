#include "jsr82/stack/stack.h"

#include <algorithm>

#include "jsr82/stack/errors.h"

namespace softkey::bluetooth {
namespace {

constexpr Time kLimitedModeLasts = std::chrono::minutes(1);
// SDP reserves the handles below this.
constexpr uint32_t kFirstHandle = 0x10000;

}  // namespace

bool Stack::setDiscoverable(int mode) {
    if (mode != kNotDiscoverable && !isAccessCode(mode)) throw vm::IllegalArgumentError("Not a discoverable mode");
    const int before = radio_->discoverable();
    if (!radio_->setDiscoverable(mode)) return false;
    modeChosen_ = true;
    if (limitedUntil_ == kNever) modeAfterLimited_ = before;
    limitedUntil_ = mode == kLimitedAccess ? now_ + kLimitedModeLasts : kNever;
    return true;
}

Id Stack::listen(const Url& url) {
    const auto listening = services_.size() < kMaxServices ? radio_->listen(url.terms) : std::nullopt;
    if (!listening) throw vm::IoError(std::string("No free port for another ") + protocolName(url.scheme) + " service");
    Service& service = services_[listening->id];
    service.url = url;
    service.url.port = listening->port;
    service.record =
        ServiceRecord::initial(kFirstHandle + listening->id, {url.scheme, listening->port}, url.service, url.name);
    return listening->id;
}

Stack::Service& Stack::service(Id id) {
    const auto found = services_.find(id);
    if (found == services_.end()) throw InterruptedIoError("The notifier was closed");
    return found->second;
}

const ServiceRecord& Stack::record(Id id) {
    return service(id).record;
}

void Stack::checkRecord(Id id, const ServiceRecord& record) {
    const Url& url = service(id).url;
    if (!record.attributes.contains(ServiceRecord::kClasses)) {
        throw vm::IllegalArgumentError("The record has no ServiceClassIDList");
    }
    const auto point = record.accessPoint();
    if (!point || point->port != url.port || point->scheme < url.scheme) {
        throw vm::IllegalArgumentError("The record's ProtocolDescriptorList no longer leads to its service");
    }
    if (encode(record.toElement()).size() > ServiceRecord::kMaxBytes) {
        throw RegistrationError("The record is over " + std::to_string(ServiceRecord::kMaxBytes) + " bytes");
    }
}

void Stack::publish(Id id, ServiceRecord record, int serviceClasses) {
    constexpr int kServiceClassBits = 0xFFC000;
    if ((serviceClasses & ~kServiceClassBits) != 0) throw vm::IllegalArgumentError("Not major service classes");
    checkRecord(id, record);
    Service& published = service(id);
    published.record = std::move(record);
    published.classes = serviceClasses;
    radio_->publish(id, published.record);
    updateServiceClasses();
    // Many games leave visibility to the phone's settings, which here have no screen.
    if (!modeChosen_) radio_->setDiscoverable(kGeneralAccess);
}

void Stack::updateServiceClasses() {
    int classes = 0;
    for (const auto& [id, each] : services_) classes |= each.classes;
    radio_->setServiceClasses(classes);
}

std::optional<Id> Stack::accept(Id id) {
    std::vector<Id>& waiting = service(id).waiting;
    if (waiting.empty()) return std::nullopt;
    const Id first = waiting.front();
    waiting.erase(waiting.begin());
    return first;
}

// Games often leave ended connections unclosed, so those give way, oldest first.
bool Stack::makeRoom() {
    if (channels_.size() < kMaxChannels) return true;
    const auto ended = std::ranges::find_if(channels_, [](const auto& entry) { return entry.second.hasEnded(); });
    if (ended == channels_.end()) return false;
    channels_.erase(ended);
    return true;
}

Id Stack::connect(const Url& url) {
    if (!makeRoom()) throw vm::IoError("Too many Bluetooth connections are open");
    const Id id = radio_->connect(url.address, url.port, url.terms);
    channels_.emplace(id, Channel(id, url));
    return id;
}

Channel& Stack::channel(Id id) {
    const auto found = channels_.find(id);
    if (found == channels_.end()) throw InterruptedIoError("The connection was closed");
    return found->second;
}

void Stack::close(Id id) {
    if (const auto open = channels_.extract(id)) open.mapped().close(*radio_);
    if (const auto listening = services_.extract(id)) {
        for (const Id unaccepted : listening.mapped().waiting) close(unaccepted);
        radio_->close(id);
        updateServiceClasses();
    }
}

void Stack::closeAll() {
    while (!services_.empty()) close(services_.begin()->first);
    while (!channels_.empty()) close(channels_.begin()->first);
}

std::optional<Security> Stack::security(Address device) const {
    std::optional<Security> level;
    for (const auto& [id, each] : channels_) {
        if (each.isOpen() && each.peer() == device) level = std::max(level, std::optional(radio_->security(id)));
    }
    return level;
}

bool Stack::authenticate(Address device) {
    const auto level = security(device);
    if (!level) throw vm::IoError("There is no connection with " + formatAddress(device));
    if (*level >= Security::Authenticated) return true;
    bool done = false;
    for (const auto& [id, each] : channels_) {
        if (each.isOpen() && each.peer() == device) done |= radio_->setSecurity(id, Security::Authenticated);
    }
    return done;
}

bool Stack::encrypt(Id id, bool on) {
    const Channel& target = channel(id);
    if (!target.isOpen()) throw vm::IoError("The connection has ended");
    radio_->setSecurity(id, on ? Security::Encrypted : std::min(radio_->security(id), Security::Authenticated));
    return (security(target.peer()) == Security::Encrypted) == on;
}

void Stack::handle(const event::Connected& event) {
    if (event.service != 0) {
        const auto called = services_.find(event.service);
        if (called == services_.end() || called->second.waiting.size() >= kMaxBacklog || !makeRoom()) {
            return radio_->close(event.id);
        }
        called->second.waiting.push_back(event.id);
        channels_.emplace(event.id, Channel(event.id, called->second.url));
    }
    if (const auto found = channels_.find(event.id); found != channels_.end()) found->second.handle(event);
}

bool Stack::advance(Time now) {
    now_ = now;
    if (now >= limitedUntil_) {
        radio_->setDiscoverable(modeAfterLimited_);
        limitedUntil_ = kNever;
    }
    std::vector<Event> events = radio_->poll(now);
    const auto dispatch = [this]<class Kind>(Kind& event) {
        if constexpr (requires { discovery_.handle(event); }) {
            discovery_.handle(event);
        } else if constexpr (std::is_same_v<Kind, event::Connected>) {
            handle(event);
        } else if (const auto found = channels_.find(event.id); found != channels_.end()) {
            if constexpr (std::is_same_v<Kind, event::Received>) {
                found->second.receive(*radio_, std::move(event.bytes));
            } else {
                found->second.handle(event);
            }
        }
    };
    for (Event& event : events) std::visit(dispatch, event);

    bool changed = discovery_.advance(now) || !events.empty();
    for (auto& [id, each] : channels_) changed |= each.advance(*radio_, now);
    return changed;
}

std::set<Address> Stack::peers() const {
    std::set<Address> peers;
    for (const auto& [id, each] : channels_) {
        if (each.isOpen()) peers.insert(each.peer());
    }
    return peers;
}

}  // namespace softkey::bluetooth
