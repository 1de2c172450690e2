// What a PC that knows the room's code can send. The messages, each after its 16-bit length, go to a host that is in
// play, and then to a guest that has just been given a state. The input is also read as an invitation.

#include "host/netplay/invitation.h"
#include "midp/saves/saves_bytes.h"
#include "tests/fuzz/fuzz_target.h"
#include "tests/support/netplay_table.h"

namespace softkey::fuzz {
namespace {

using namespace host;
using namespace host::netplay;
using namespace std::chrono_literals;
using testing::NetplayTable;

std::shared_ptr<const Game> probe() {
    static const std::shared_ptr<const Game> kGame = openGame("tests/cli/contract_probe.jar");
    return kGame;
}

// States have a fuzzer of their own, so an empty one here stands for this.
const Bytes& soundState() {
    static const Bytes kFile =
        encodeState(Session(testing::sessionOf(std::vector(2, NetplayTable(probe()).phoneSetup()))).saveState());
    return kFile;
}

std::vector<Message> messagesIn(ByteView input) {
    constexpr size_t kMostMessages = 24;
    std::vector<Message> messages;
    try {
        for (bluetooth::WireReader reader(input); !reader.atEnd() && messages.size() < kMostMessages;)
            messages.push_back(decode(reader.take(reader.number(2))));
    } catch (const bluetooth::Malformed&) {
        return messages;
    }
    return messages;
}

void say(NetplayTable& table, Connection& line, std::vector<Message> messages) {
    for (Message& message : messages) {
        if (auto* state = std::get_if<WholeState>(&message); state && state->file.empty()) state->file = soundState();
        line.send(std::move(message), table.wall);
        for (int round = 0; round < 3; ++round) {
            line.read(table.wall);
            while (line.next(table.wall, Connection::kLargestState)) continue;
            line.flush(table.wall);
            table.run(NetplayTable::kRound);
        }
    }
}

void tryOnHost(const std::vector<Message>& messages) {
    NetplayTable table(probe());
    table.host(messages.size() % 2 ? 1 : 2, {.players = 1});
    Connection line = table.call();
    say(table, line, messages);
}

void tryOnGuest(const std::vector<Message>& messages) {
    NetplayTable table(probe());
    const Socket listener = Socket::listenOn(bluetooth::resolve("127.0.0.1:0", true).front(), 1);
    table.join({.join = listener.localAddress().text()});
    std::optional<Socket> socket;
    table.runUntil([&] { return socket || (socket = listener.accept()); });
    Connection line(std::move(socket.value()), "guest", NetplayTable::kKey, Connection::Role::Host, {}, table.wall);
    say(table, line, messages);
}

Bytes joined(const std::vector<Message>& messages) {
    Bytes input;
    for (const Message& message : messages) {
        const Bytes bytes = encode(message);
        appendBigEndian(input, bytes.size(), 2);
        bluetooth::putBytes(input, bytes);
    }
    return input;
}

}  // namespace

void tryInput(ByteView input) {
    midp::decodeSaves(input);
    parseInvitation(asText(input));
    const std::vector<Message> messages = messagesIn(input);
    if (messages.empty()) return;
    if (std::holds_alternative<Hello>(messages.front())) return tryOnHost(messages);
    tryOnGuest(messages);
}

std::vector<Bytes> seeds() {
    midp::SaveData saves;
    saves.stores.apply({midp::StoreChange::Kind::PutHeader, u"marks", {2}});
    saves.stores.apply({midp::StoreChange::Kind::PutRecord, u"marks", {2}, 1, Bytes{7}});
    saves.files.put({"C/a.dat", false, 1, Shared<Bytes>(Bytes{1, 2})});
    Hello hello = NetplayTable(probe()).hello();
    hello.appProperties["Greeting"] = "hi";
    const Input key = Input::ofKey(midp::Key::Num1, true);
    const Input touch = Input::ofPointer(Input::Kind::PointerDown, 5, 6);
    const Roster roster{1, 2, 0, false, kNobody, {{0, "Ada"}, {1, "Bob", 20, Trouble::SlowPc}}};
    const std::string_view invitation = "Join at link:my-pc.example:8282 / 7KQ2M\u2013X94TB, or [::1]:8282/A-B";
    return {midp::encodeSaves(saves), bluetooth::bytesOf(invitation),
            joined({hello, OfferedSaves{midp::encodeSaves(saves)}, Ping{1}, Move{0, 1, 100ms, key},
                    Move{0, 1, 105ms, Input::ofText("a")}, Move{0, 1, 110ms, touch}, Progress{0, 600ms, true},
                    OutOfStep{}, Progress{0, 700ms, false, 0, 5ms, true}, Farewell{}}),
            joined({roster, WholeState{0, 0s, true}, Move{0, 0, 0s, key}, Move{0, 0, 5ms, touch}, Check{500ms, 1},
                    Tick{500ms, 600ms}, Ping{1}, roster, WholeState{1}, Tick{5ms, 10ms}, Farewell{}})};
}

}  // namespace softkey::fuzz
