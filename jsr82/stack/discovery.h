#pragma once

#include <set>

#include "jsr82/stack/radio.h"

namespace softkey::bluetooth {

// The status codes of DiscoveryListener.
enum class Outcome : uint8_t {
    InquiryCompleted,
    SearchCompleted,
    SearchTerminated,
    SearchError,
    NoRecords,
    InquiryTerminated,
    NotReachable,
    InquiryError,
};

// A phone's inquiries, service searches and name requests, and the devices that they have found.
// A `take` method gives nothing while its caller must wait, and forgets the request with its last result.
class Discovery {
public:
    static constexpr size_t kMaxSearches = 7;
    static constexpr size_t kMaxAttributes = 1024;

    struct SearchResult {
        Outcome outcome;
        std::vector<ServiceRecord> records;
    };

    Id startInquiry(Radio& radio, int accessCode);
    std::optional<std::variant<DeviceInfo, Outcome>> takeFromInquiry(Id inquiry);
    Id startSearch(Radio& radio, Address device, std::span<const Uuid> pattern);
    std::optional<SearchResult> takeSearch(Id search);
    // False unless the id is of that kind and still going.
    bool cancelInquiry(Radio& radio, Id inquiry);
    bool cancelSearch(Radio& radio, Id search);

    Id askName(Radio& radio, Address device);
    // Throws IoError if the device could not be reached.
    std::optional<std::string> takeName(Id request);
    std::optional<std::string> knownName(const Radio& radio, Address device) const;

    const std::vector<Address>& cachedDevices() const { return cached_; }
    bool busy() const { return !inquiries_.empty() || !searches_.empty(); }

    void handle(const event::DeviceFound& event);
    void handle(const event::InquiryEnded& event);
    void handle(const event::NameAnswered& event);
    void handle(const event::SearchAnswered& event);
    // True if a result that was held back can now be taken.
    bool advance(Time now);
    void serialize(Archive& archive);

private:
    static constexpr size_t kMaxRemembered = 256;
    static constexpr size_t kMaxRequests = 64;

    struct Transaction {
        Time heldUntil;
        std::optional<Outcome> outcome;
        bool cancelled = false;

        void serialize(Archive& archive);
    };
    struct Inquiry : Transaction {
        std::set<Address> seen;
        std::vector<DeviceInfo> fresh;

        void serialize(Archive& archive);
    };
    struct Search : Transaction {
        std::vector<ServiceRecord> records;

        void serialize(Archive& archive);
    };
    struct NameRequest {
        Address device;
        bool answered = false;
        std::optional<std::string> name;

        void serialize(Archive& archive);
    };

    bool cancel(Radio& radio, Id id, Transaction& transaction, Outcome outcome);
    void rememberName(Address device, const std::string& name);

    Time now_{0};
    std::map<Id, Inquiry> inquiries_;
    std::map<Id, Search> searches_;
    std::map<Id, NameRequest> nameRequests_;
    std::vector<Address> cached_;
    std::map<Address, std::string> names_;
};

}  // namespace softkey::bluetooth
