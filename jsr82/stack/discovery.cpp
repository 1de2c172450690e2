#include "jsr82/stack/discovery.h"

#include <algorithm>

#include "jsr82/stack/errors.h"

namespace softkey::bluetooth {
namespace {

// Games start or cancel a request and only then wait() for its callback, so an instant one would be missed.
constexpr Time kLeastReplyDelay = std::chrono::milliseconds(60);
// SDP allows no more in one request.
constexpr size_t kMaxPattern = 12;

template <class Map>
auto& requestIn(Map& requests, Id id) {
    const auto found = requests.find(id);
    if (found == requests.end()) throw vm::IllegalStateError("No such Bluetooth request");
    return found->second;
}

template <class Map>
size_t countActive(const Map& transactions) {
    return std::ranges::count_if(transactions, [](const auto& entry) { return !entry.second.cancelled; });
}

}  // namespace

Id Discovery::startInquiry(Radio& radio, int accessCode) {
    if (!isAccessCode(accessCode)) throw vm::IllegalArgumentError("Not an inquiry access code");
    if (countActive(inquiries_) > 0 || inquiries_.size() >= kMaxRequests) {
        throw StateError("Another inquiry is in progress");
    }
    const Id id = radio.startInquiry(accessCode);
    inquiries_[id].heldUntil = now_ + kLeastReplyDelay;
    return id;
}

std::optional<std::variant<DeviceInfo, Outcome>> Discovery::takeFromInquiry(Id id) {
    Inquiry& inquiry = requestIn(inquiries_, id);
    if (now_ < inquiry.heldUntil) return std::nullopt;
    if (!inquiry.cancelled && !inquiry.fresh.empty()) {
        DeviceInfo device = inquiry.fresh.front();
        inquiry.fresh.erase(inquiry.fresh.begin());
        return device;
    }
    const std::optional<Outcome> outcome = inquiry.outcome;
    if (!outcome) return std::nullopt;
    inquiries_.erase(id);
    return *outcome;
}

Id Discovery::startSearch(Radio& radio, Address device, std::span<const Uuid> pattern) {
    if (pattern.empty() || pattern.size() > kMaxPattern) {
        throw vm::IllegalArgumentError("A search takes 1 to " + std::to_string(kMaxPattern) + " UUIDs");
    }
    if (countActive(searches_) >= kMaxSearches || searches_.size() >= kMaxRequests) {
        throw StateError("Too many service searches are in progress");
    }
    const Id id = radio.search(device, pattern);
    searches_[id].heldUntil = now_ + kLeastReplyDelay;
    return id;
}

std::optional<Discovery::SearchResult> Discovery::takeSearch(Id id) {
    Search& search = requestIn(searches_, id);
    if (now_ < search.heldUntil || !search.outcome) return std::nullopt;
    SearchResult result{*search.outcome};
    if (!search.cancelled) result.records = std::move(search.records);
    searches_.erase(id);
    return result;
}

bool Discovery::cancelInquiry(Radio& radio, Id id) {
    return inquiries_.contains(id) && cancel(radio, id, inquiries_[id], Outcome::InquiryTerminated);
}

bool Discovery::cancelSearch(Radio& radio, Id id) {
    return searches_.contains(id) && cancel(radio, id, searches_[id], Outcome::SearchTerminated);
}

bool Discovery::cancel(Radio& radio, Id id, Transaction& transaction, Outcome outcome) {
    if (transaction.cancelled) return false;
    radio.close(id);
    transaction = {now_ + kLeastReplyDelay, outcome, true};
    return true;
}

Id Discovery::askName(Radio& radio, Address device) {
    if (nameRequests_.size() >= kMaxRequests) throw vm::IoError("Too many name requests are in progress");
    const Id id = radio.askName(device);
    nameRequests_[id].device = device;
    return id;
}

std::optional<std::string> Discovery::takeName(Id id) {
    const NameRequest request = requestIn(nameRequests_, id);
    if (!request.answered) return std::nullopt;
    nameRequests_.erase(id);
    if (!request.name) throw vm::IoError("Device " + formatAddress(request.device) + " does not answer");
    return request.name;
}

std::optional<std::string> Discovery::knownName(const Radio& radio, Address device) const {
    if (const auto found = names_.find(device); found != names_.end()) return found->second;
    for (const DeviceInfo& paired : radio.pairedDevices()) {
        if (paired.address == device) return paired.name;
    }
    return std::nullopt;
}

void Discovery::rememberName(Address device, const std::string& name) {
    if (names_.size() < kMaxRemembered || names_.contains(device)) names_[device] = name;
}

void Discovery::handle(const event::DeviceFound& event) {
    const auto found = inquiries_.find(event.id);
    if (found == inquiries_.end() || found->second.outcome) return;
    Inquiry& inquiry = found->second;
    const Address address = event.device.address;
    if (event.device.name) rememberName(address, *event.device.name);
    if (inquiry.seen.size() >= kMaxRemembered || !inquiry.seen.insert(address).second) return;
    inquiry.fresh.push_back(event.device);
    if (std::ranges::find(cached_, address) != cached_.end()) return;
    if (cached_.size() >= kMaxRemembered) cached_.erase(cached_.begin());
    cached_.push_back(address);
}

void Discovery::handle(const event::InquiryEnded& event) {
    const auto found = inquiries_.find(event.id);
    if (found == inquiries_.end() || found->second.outcome) return;
    found->second.outcome = event.failed ? Outcome::InquiryError : Outcome::InquiryCompleted;
}

void Discovery::handle(const event::NameAnswered& event) {
    const auto found = nameRequests_.find(event.id);
    if (found == nameRequests_.end()) return;
    found->second.answered = true;
    found->second.name = event.name;
    if (event.name) rememberName(found->second.device, *event.name);
}

void Discovery::handle(const event::SearchAnswered& event) {
    const auto found = searches_.find(event.id);
    if (found == searches_.end() || found->second.outcome) return;
    Search& search = found->second;
    search.outcome = Outcome::NotReachable;
    if (!event.records) return;
    try {
        search.records = decodeRecords(*event.records);
        search.outcome = search.records.empty() ? Outcome::NoRecords : Outcome::SearchCompleted;
    } catch (const Malformed&) {
        search.outcome = Outcome::SearchError;
    }
}

bool Discovery::advance(Time now) {
    const auto released = [&](const auto& entry) {
        return entry.second.heldUntil > now_ && entry.second.heldUntil <= now;
    };
    const bool any = std::ranges::any_of(inquiries_, released) || std::ranges::any_of(searches_, released);
    now_ = now;
    return any;
}

}  // namespace softkey::bluetooth
