#pragma once

#include <set>

#include "jsr82/stack/channel.h"
#include "jsr82/stack/discovery.h"

namespace softkey::bluetooth {

// One phone's JSR-82 state above its radio. It is plain data, so a copy is a checkpoint. Faults are vm::JavaErrors.
class Stack {
public:
    // The radio must outlive the stack and its copies.
    explicit Stack(Radio& radio) : radio_(&radio) {}

    Radio& radio() const { return *radio_; }
    Discovery& discovery() { return discovery_; }
    const Discovery& discovery() const { return discovery_; }
    bool setDiscoverable(int mode);

    Id listen(const Url& url);
    // The published record, or before that the one to start from.
    const ServiceRecord& record(Id service);
    // Throws IllegalArgumentError if the record no longer leads to the service, and RegistrationError if it is too big.
    void checkRecord(Id service, const ServiceRecord& record);
    void publish(Id service, ServiceRecord record, int serviceClasses);
    // Nothing while no client waits.
    std::optional<Id> accept(Id service);

    Id connect(const Url& url);
    // Throws InterruptedIoError if it has been closed.
    Channel& channel(Id id);
    // Ends a service or a channel. An unknown id is ignored.
    void close(Id id);
    void closeAll();

    // Security belongs to the link with a device, which all channels to it share. None if there is no link.
    std::optional<Security> security(Address device) const;
    bool authenticate(Address device);
    bool encrypt(Id channel, bool on);

    // True if anything that a thread may be waiting for has happened.
    bool advance(Time now);
    bool isServing() const { return !services_.empty(); }
    // The devices that it has an open channel with.
    std::set<Address> peers() const;
    void serialize(Archive& archive);

private:
    struct Service {
        Url url;
        ServiceRecord record;
        int classes = 0;
        std::vector<Id> waiting;

        void serialize(Archive& archive);
    };

    Service& service(Id id);
    bool makeRoom();
    void updateServiceClasses();
    void handle(const event::Connected& event);

    Radio* radio_;
    Discovery discovery_;
    std::map<Id, Service> services_;
    std::map<Id, Channel> channels_;
    Time now_{0};
    bool modeChosen_ = false;
    int modeAfterLimited_ = kNotDiscoverable;
    Time limitedUntil_ = kNever;
};

}  // namespace softkey::bluetooth
