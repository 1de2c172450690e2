#pragma once

#include <functional>
#include <set>
#include <utility>

#include "jsr82/air/air_frame.h"

namespace softkey::bluetooth {

// The radio of Softkey's own phones. It only trades frames with whoever carries them, so it is plain data.
class FrameRadio final : public Radio {
public:
    // `roundTrip` is the longest that the carrier will take to fetch an answer; timeouts allow for it.
    FrameRadio(Address address, std::string name, Time roundTrip);

    std::vector<AirFrame> takeOutgoing() { return std::exchange(outgoing_, {}); }
    void receive(const AirFrame& frame);
    void countSent(size_t bytes) { figures_.bytesSent += bytes; }
    // Breaks the links with the devices that the test picks.
    void loseLinks(const std::function<bool(Address)>& isLost);
    Address address() const { return address_; }
    // All but what the constructor was given.
    void serialize(Archive& archive);

    DeviceInfo local() const override;
    Figures figures() const override { return figures_; }
    std::vector<DeviceInfo> pairedDevices() const override;
    int discoverable() const override { return mode_; }
    bool setDiscoverable(int mode) override;
    void setServiceClasses(int classes) override { serviceClasses_ = classes; }
    Id startInquiry(int accessCode) override;
    Id askName(Address device) override;
    Id search(Address device, std::span<const Uuid> pattern) override;
    std::optional<Listening> listen(const Terms& terms) override;
    void publish(Id service, const ServiceRecord& record) override;
    Id connect(Address device, uint16_t port, const Terms& terms) override;
    bool canSend(Id channel) const override;
    void send(Id channel, ByteView message) override;
    void consumed(Id channel, size_t size) override;
    Security security(Id channel) const override;
    bool setSecurity(Id channel, Security level) override;
    void close(Id id) override;
    std::vector<Event> poll(Time now) override;

private:
    static constexpr size_t kMaxPaired = 64;

    struct Inquiry {
        Id id;
        int accessCode;
        Time nextCall;
        Time end;

        void serialize(Archive& archive);
    };
    struct Request {
        AirFrame::Kind kind;
        Address device;
        Time deadline;
        Terms terms;

        void serialize(Archive& archive);
    };
    struct Service {
        Terms terms;
        uint16_t port;
        std::optional<ServiceRecord> record;

        void serialize(Archive& archive);
    };
    struct Link {
        Address peer;
        Id peerId;
        Terms terms;
        // In units of windowCost.
        size_t unacknowledged = 0;
        size_t unread = 0;
        size_t owed = 0;

        void serialize(Archive& archive);
    };

    Id request(AirFrame::Kind kind, Address device, Bytes payload, const Terms& terms = {});
    std::optional<Request> takeRequest(const AirFrame& reply, AirFrame::Kind kind);
    void fail(Id id, const Request& request);
    void reply(const AirFrame& to, AirFrame::Kind kind, Bytes payload, Id source = 0);
    void post(Id channel, const Link& link, AirFrame::Kind kind, Bytes payload = {});

    void answerInquiry(const AirFrame& frame);
    void answerSearch(const AirFrame& frame);
    void answerConnect(const AirFrame& frame);
    void finishConnect(const AirFrame& frame);
    void receiveOnLink(const AirFrame& frame);
    void openLink(Id id, const Link& link, uint16_t peerMtu, Id service);
    void secure(Link& link, Security level);
    bool hasRoomFor(Address device) const;

    Address address_;
    std::string name_;
    Time roundTrip_;
    Time now_{0};
    Id lastId_ = 0;
    int mode_ = kGeneralAccess;
    int serviceClasses_ = 0;
    Figures figures_;
    std::set<Address> paired_;
    std::optional<Inquiry> inquiry_;
    std::map<Id, Request> requests_;
    std::map<Id, Service> services_;
    std::map<Id, Link> links_;
    std::vector<AirFrame> outgoing_;
    std::vector<Event> events_;
};

}  // namespace softkey::bluetooth
