#include "jsr82/stack/channel.h"

#include <algorithm>

#include "jsr82/stack/errors.h"

namespace softkey::bluetooth {
namespace {

// With the slice in which they were written, unflushed bytes wait at most 20 ms.
constexpr Time kFlushDelay = std::chrono::milliseconds(15);
constexpr int kPollsAfterEnd = 4;

}  // namespace

std::optional<Refusal> Channel::connectResult() const {
    return state_ == State::Connecting ? std::nullopt : std::optional(refusal_);
}

void Channel::requireOpen() const {
    if (state_ == State::ClosedByPeer) throw vm::IoError("The other device closed the connection");
    if (state_ != State::Open) throw vm::IoError("The Bluetooth link was lost");
}

void Channel::dropMessage(Radio& radio) {
    radio.consumed(id_, inbox_.front().size());
    inbox_.pop_front();
    readOffset_ = 0;
}

std::optional<int> Channel::read(Radio& radio, std::span<uint8_t> into) {
    if (inputClosed_) throw InterruptedIoError("The stream was closed");
    if (into.empty()) return 0;
    if (inbox_.empty()) {
        if (state_ == State::ClosedByPeer) return kEndOfStream;
        requireOpen();
        return std::nullopt;
    }
    size_t done = 0;
    while (done < into.size() && !inbox_.empty()) {
        const ByteView rest = ByteView(inbox_.front()).subspan(readOffset_);
        const size_t count = std::min(rest.size(), into.size() - done);
        std::ranges::copy(rest.first(count), into.subspan(done).begin());
        done += count;
        readOffset_ += count;
        if (count == rest.size()) dropMessage(radio);
    }
    return static_cast<int>(done);
}

size_t Channel::available() {
    // Some games only poll, and would never learn that the peer has gone if this kept answering 0. The first few
    // answers are 0 all the same, so that a loop that drains the last message ends normally.
    if (inbox_.empty() && !isOpen() && ++pollsAfterEnd_ > kPollsAfterEnd) requireOpen();
    size_t total = 0;
    for (const Bytes& message : inbox_) total += message.size();
    return total - readOffset_;
}

bool Channel::mayBeginMessage(const Radio& radio) {
    writerWaits_ = writerWaits_ || !radio.canSend(id_);
    return radio.canSend(id_);
}

std::optional<size_t> Channel::write(Radio& radio, ByteView bytes) {
    if (url_.terms.packets) throw vm::IoError("An L2CAP connection takes only packets");
    requireOpen();
    // A writer waits only between messages, so that each flush stays whole.
    if (unflushed_.empty() && !mayBeginMessage(radio)) return std::nullopt;
    const size_t count = std::min(bytes.size(), kMaxMessage - unflushed_.size());
    putBytes(unflushed_, bytes.first(count));
    if (unflushed_.size() == kMaxMessage) flush(radio);
    return count;
}

void Channel::flush(Radio& radio) {
    if (unflushed_.empty()) return;
    requireOpen();
    radio.send(id_, unflushed_);
    unflushed_.clear();
    flushAt_ = kNever;
}

void Channel::closeInput(Radio& radio) {
    inputClosed_ = true;
    while (!inbox_.empty()) dropMessage(radio);
}

bool Channel::packetReady() const {
    if (inbox_.empty()) requireOpen();
    return !inbox_.empty();
}

std::optional<int> Channel::receivePacket(Radio& radio, std::span<uint8_t> into) {
    if (!packetReady()) return std::nullopt;
    const size_t count = std::min(inbox_.front().size(), into.size());
    std::copy_n(inbox_.front().begin(), count, into.begin());
    dropMessage(radio);
    return static_cast<int>(count);
}

bool Channel::sendPacket(Radio& radio, ByteView packet) {
    if (!url_.terms.packets) throw vm::IoError("An RFCOMM connection takes no packets");
    requireOpen();
    if (!mayBeginMessage(radio)) return false;
    radio.send(id_, packet.first(std::min<size_t>(packet.size(), transmitMtu())));
    return true;
}

void Channel::close(Radio& radio) {
    if (isOpen()) flush(radio);
    radio.close(id_);
}

void Channel::handle(const event::Connected& event) {
    state_ = State::Open;
    peer_ = event.peer;
    peerMtu_ = event.peerMtu;
}

void Channel::handle(const event::Refused& event) {
    state_ = State::Refused;
    refusal_ = event.reason;
}

void Channel::handle(const event::Ended& event) {
    state_ = event.lost ? State::Lost : State::ClosedByPeer;
}

void Channel::receive(Radio& radio, Bytes message) {
    if (inputClosed_ || (message.empty() && !url_.terms.packets)) {
        radio.consumed(id_, message.size());
    } else {
        inbox_.push_back(std::move(message));
    }
}

bool Channel::advance(Radio& radio, Time now) {
    if (!isOpen()) return false;
    if (!unflushed_.empty()) flushAt_ = std::min(flushAt_, now + kFlushDelay);
    if (now >= flushAt_) flush(radio);
    if (!writerWaits_ || !radio.canSend(id_)) return false;
    writerWaits_ = false;
    return true;
}

}  // namespace softkey::bluetooth
