#include "host/netplay/messages.h"

#include <algorithm>
#include <utility>

#include "host/core/session/session.h"
#include "jsr82/stack/wire.h"

namespace softkey::host::netplay {
namespace {

using bluetooth::Malformed;

constexpr size_t kMostAppProperties = 64;
constexpr int64_t kLastStep = Time(std::chrono::years(10)) / Session::kStep;

// Writes or reads, so that each message lists its fields once.
class Wire {
public:
    Wire() = default;
    explicit Wire(ByteView bytes) : reader_(bytes) {}

    Bytes takeWritten() { return std::move(written_); }
    bool isAllRead() const { return !reader_ || reader_->atEnd(); }

    template <class Value>
    void number(Value& value, size_t width, uint64_t most = UINT64_MAX) {
        if (!reader_) return appendBigEndian(written_, static_cast<uint64_t>(value), width);
        const uint64_t read = reader_->number(width);
        if (read > most) throw Malformed("it sent a value that is out of range");
        value = static_cast<Value>(read);
    }
    void flag(bool& value) { number(value, 1, 1); }
    template <class Enum>
    void choice(Enum& value, Enum last = Enum::Last) {
        number(value, 1, static_cast<uint64_t>(last));
    }
    void coordinate(int& value) {
        auto bits = static_cast<uint16_t>(std::clamp<int>(value, INT16_MIN, INT16_MAX));
        number(bits, 2);
        value = static_cast<int16_t>(bits);
    }
    void time(Time& value) {
        int64_t steps = value / Session::kStep;
        number(steps, 5, kLastStep);
        value = steps * Session::kStep;
    }
    template <class Container>
    void run(Container& value, size_t longest = UINT32_MAX) {
        size_t size = value.size();
        number(size, 4, longest);
        if (!reader_) {
            written_.insert(written_.end(), value.begin(), value.end());
            return;
        }
        const ByteView bytes = reader_->take(size);
        value.assign(bytes.begin(), bytes.end());
    }
    template <class Item, class Fields>
    void list(std::vector<Item>& items, size_t most, Fields fields) {
        size_t count = items.size();
        number(count, 1, most);
        items.resize(count);
        for (Item& item : items) fields(item);
    }

private:
    std::optional<bluetooth::WireReader> reader_;
    Bytes written_;
};

void pass(Wire& wire, Hello& hello) {
    wire.run(hello.release, kLongestText);
    wire.run(hello.jarSha256, kLongestText);
    wire.run(hello.name, kLongestText);
    wire.number(hello.ticket, 8);
    wire.flag(hello.spectates);
    wire.number(hello.midlet, 2);
    std::vector<std::pair<std::string, std::string>> pairs(hello.appProperties.begin(), hello.appProperties.end());
    wire.list(pairs, kMostAppProperties, [&wire](auto& pair) {
        wire.run(pair.first, kLongestText);
        wire.run(pair.second, kLongestText);
    });
    hello.appProperties = {pairs.begin(), pairs.end()};
}

void pass(Wire& wire, OfferedSaves& saves) {
    wire.run(saves.bytes);
}

void pass(Wire& wire, Farewell& farewell) {
    wire.choice(farewell.cause);
    wire.run(farewell.detail, kLongestText);
}

void pass(Wire& wire, Ping& ping) {
    wire.number(ping.stamp, 8);
    wire.flag(ping.isAnswer);
}

void pass(Wire& wire, Roster& roster) {
    wire.number(roster.you, 1, kMostMembers - 1);
    wire.number(roster.phones, 1, Session::kMaxPhones);
    wire.number(roster.missingPlayers, 1, kMostPlayers);
    wire.flag(roster.isPaused);
    wire.number(roster.keysHolder, 1);
    wire.list(roster.members, kMostMembers, [&wire](Roster::Member& member) {
        wire.number(member.number, 1, kMostMembers - 1);
        wire.run(member.name, kLongestText);
        wire.number(member.pingMillis, 2);
        wire.choice(member.trouble);
    });
}

void pass(Wire& wire, WholeState& state) {
    wire.number(state.epoch, 4);
    wire.time(state.origin);
    wire.flag(state.hasOwnSaves);
    wire.run(state.file);
}

void pass(Wire& wire, Move& move) {
    wire.number(move.epoch, 4);
    wire.number(move.player, 1, kMostPlayers - 1);
    wire.time(move.time);
    wire.choice(move.input.kind, Input::Kind::RangeIn);
    wire.choice(move.input.key, midp::Key::Clear);
    wire.coordinate(move.input.x);
    wire.coordinate(move.input.y);
    wire.run(move.input.text, kLongestText);
}

void pass(Wire& wire, Progress& progress) {
    wire.number(progress.epoch, 4);
    wire.time(progress.until);
    wire.flag(progress.isConditional);
    wire.number(progress.movesSeen, 8);
    wire.time(progress.settled);
    wire.flag(progress.isSlow);
}

void pass(Wire& wire, Tick& tick) {
    wire.time(tick.confirmed);
    wire.time(tick.present);
}

void pass(Wire& wire, Check& check) {
    wire.time(check.time);
    wire.number(check.hash, 8);
}

void pass(Wire& /*wire*/, OutOfStep& /*request*/) {}

template <size_t... kPlaces>
Message emptyMessage(size_t place, std::index_sequence<kPlaces...> /*places*/) {
    const Message all[] = {Message(std::in_place_index<kPlaces>)...};
    return all[place];
}

}  // namespace

const Roster::Member* Roster::find(int member) const {
    const auto found = std::ranges::find(members, member, &Member::number);
    return found == members.end() ? nullptr : &*found;
}

Bytes encode(Message message) {
    Wire wire;
    size_t type = message.index() + 1;
    wire.number(type, 1);
    std::visit([&wire](auto& each) { pass(wire, each); }, message);
    return wire.takeWritten();
}

Message decode(ByteView bytes) {
    constexpr size_t kTypes = std::variant_size_v<Message>;
    Wire wire(bytes);
    size_t type = 0;
    wire.number(type, 1);
    if (type < 1 || type > kTypes) throw Malformed("it sent a message of an unknown type");
    Message message = emptyMessage(type - 1, std::make_index_sequence<kTypes>());
    std::visit([&wire](auto& each) { pass(wire, each); }, message);
    if (!wire.isAllRead()) throw Malformed("it sent a message that is too long");
    return message;
}

}  // namespace softkey::host::netplay
