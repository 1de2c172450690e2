#pragma once

#include <deque>

#include "jsr82/stack/url.h"

namespace softkey::bluetooth {

// One end of an RFCOMM or L2CAP connection. A method gives nothing, or false, while its caller must wait; it throws
// IoError once the connection can no longer serve it.
class Channel {
public:
    static constexpr int kEndOfStream = -1;

    Channel() = default;
    Channel(Id id, const Url& url) : id_(id), url_(url) {}

    // The URL that it was opened with, or that of the service that accepted it.
    const Url& url() const { return url_; }
    Address peer() const { return peer_; }
    bool isOpen() const { return state_ == State::Open; }
    bool hasEnded() const { return state_ == State::ClosedByPeer || state_ == State::Lost; }
    std::optional<Refusal> connectResult() const;
    int transmitMtu() const { return url_.terms.transmitMtu != 0 ? url_.terms.transmitMtu : peerMtu_; }

    // Takes all that has arrived and fits.
    std::optional<int> read(Radio& radio, std::span<uint8_t> into);
    size_t available();
    // Returns how much it took.
    std::optional<size_t> write(Radio& radio, ByteView bytes);
    void flush(Radio& radio);
    // What arrives from now on is thrown away, and a waiting read is interrupted.
    void closeInput(Radio& radio);

    bool packetReady() const;
    // What does not fit is lost.
    std::optional<int> receivePacket(Radio& radio, std::span<uint8_t> into);
    bool sendPacket(Radio& radio, ByteView packet);

    // Sends what is unflushed, if it still can, and lets the radio go.
    void close(Radio& radio);

    void handle(const event::Connected& event);
    void handle(const event::Refused& event);
    void handle(const event::Ended& event);
    void receive(Radio& radio, Bytes message);
    // Sends bytes that have waited too long for a flush. True if a waiting writer can go on.
    bool advance(Radio& radio, Time now);
    void serialize(Archive& archive);

private:
    // States hold these numbers.
    enum class State : uint8_t { Connecting, Refused, Open, ClosedByPeer, Lost };

    void requireOpen() const;
    void dropMessage(Radio& radio);
    bool mayBeginMessage(const Radio& radio);

    Id id_ = 0;
    Url url_;
    State state_ = State::Connecting;
    Refusal refusal_ = Refusal::None;
    Address peer_ = 0;
    uint16_t peerMtu_ = 0;

    std::deque<Bytes> inbox_;
    size_t readOffset_ = 0;
    bool inputClosed_ = false;
    int64_t pollsAfterEnd_ = 0;

    Bytes unflushed_;
    Time flushAt_ = kNever;
    bool writerWaits_ = false;
};

}  // namespace softkey::bluetooth
