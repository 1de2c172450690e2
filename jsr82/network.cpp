#include "jsr82/network.h"

#include <algorithm>
#include <array>

#include "base/archive/archive.h"
#include "jsr82/air/air.h"
#include "jsr82/bluez/bluez_radio.h"
#include "jsr82/link/room.h"
#include "jsr82/natives.h"
#include "jsr82/stack/stack.h"
#include "vm/vm.h"

namespace softkey::bluetooth {

namespace {

using namespace std::chrono_literals;

constexpr std::string_view kBluezPrefix = "bluez:";

bool usesBluez(const NetworkOptions& options) {
    return options.radio == "bluez" || options.radio.starts_with(kBluezPrefix);
}

void checkOptions(const NetworkOptions& options) {
    const bool lan = options.radio == "lan";
    if (!lan && !usesBluez(options) && options.radio != "virtual" && options.radio != "off") {
        throw SetupError("--bluetooth takes virtual, lan, bluez, bluez:hciN or off, not '" + options.radio + "'");
    }
    if (options.latency < 0s || options.jitter < 0s || options.latency > 1h || options.jitter > 1h) {
        throw SetupError("--latency and --jitter must be between 0 and an hour");
    }
    if (usesBluez(options) &&
        (options.latency != NetworkOptions().latency || options.jitter > 0s || options.bandwidth > 0)) {
        throw SetupError("--latency, --jitter and --bandwidth do not apply to --bluetooth bluez");
    }
    if (!options.pairing.pin.empty() && !usesBluez(options)) throw SetupError("--pin needs --bluetooth bluez");
    if (options.pairing.pin.size() > kLongestPin) throw SetupError("--pin takes 16 characters at most");
    const bool joins = !options.link.empty();
    const bool hosts = !options.linkListen.empty();
    if (joins && hosts) throw SetupError("give --link to join a room or --link-listen to host one, not both");
    if ((joins || hosts) && options.radio != "virtual") {
        throw SetupError("--link and --link-listen cannot be used with --bluetooth " + options.radio);
    }
    if (joins && options.room.empty()) throw SetupError("--link needs the --room code that the host was given");
    if (!joins && !hosts && !lan && !options.room.empty()) {
        throw SetupError("--room needs --bluetooth lan, --link or --link-listen");
    }
}

// Checks the options, and fills in what the user left out.
NetworkOptions completed(NetworkOptions options) {
    checkOptions(options);
    if (!options.notify) options.notify = [](const std::string& /*line*/) {};
    if (!options.alert) options.alert = options.notify;
    if (options.room.empty() && (options.radio == "lan" || !options.linkListen.empty())) {
        options.room = makeRoomCode();
        options.notify("room code " + options.room);
    }
    return options;
}

std::unique_ptr<Room> openRoom(const NetworkOptions& options) {
    if (options.room.empty()) return nullptr;
    auto room = std::make_unique<Room>(options.room, options.notify);
    if (!options.link.empty()) room->join(options.link);
    if (!options.linkListen.empty()) room->host(options.linkListen);
    if (options.radio == "lan") room->findOnLan();
    return room;
}

std::unique_ptr<Radio> openAdapter(const NetworkOptions& options) {
    if (!usesBluez(options)) return nullptr;
    return openBluezRadio(options.radio.substr(std::min(kBluezPrefix.size(), options.radio.size())), options.pairing,
                          options.alert);
}

}  // namespace

struct NetworkSnapshot {
    Air air;
    Time nextTick;
    std::array<std::optional<Stack>, kMaxPhones> stacks;
};

struct Network::Parts {
    struct Phone {
        vm::Vm* vm = nullptr;
        std::shared_ptr<Stack> stack;
    };

    explicit Parts(const NetworkOptions& given)
        : options(completed(given)),
          tick(std::clamp<Time>(std::chrono::floor<std::chrono::milliseconds>(options.latency), 1ms, 5ms)),
          room(openRoom(options)),
          adapter(openAdapter(options)),
          air(room ? room->member() : Air::kAlone, {options.latency, options.jitter, options.bandwidth}) {}

    Phone& phone(int number) { return phones.at(number - 1); }

    void carryFrames(Time now) {
        air.collect(now);
        std::vector<AirFrame> outbound = air.deliver(now);
        if (!room) return;
        for (AirFrame& frame : outbound) room->send(std::move(frame));
        for (const Room::Arrival& arrival : room->poll(Room::wallClock())) {
            if (const auto* frame = std::get_if<AirFrame>(&arrival)) {
                air.receive(*frame);
            } else {
                air.loseMember(std::get<Room::Departure>(arrival).member);
            }
        }
    }

    NetworkOptions options;
    // Everything happens on multiples of this, so that it does not matter where else the host ends a slice.
    Time tick;
    Time nextTick{0};
    std::unique_ptr<Room> room;
    std::unique_ptr<Radio> adapter;
    Air air;
    std::array<Phone, kMaxPhones> phones;
};

Network::Network(const NetworkOptions& options) : parts_(std::make_unique<Parts>(options)) {}

Network::~Network() {
    // A game's last words and its goodbye must reach other processes, though their time has not yet come.
    if (!reachesOutside()) return;
    for (int number = 1; number <= kMaxPhones; ++number) switchOff(number);
    parts_->air.collect(parts_->nextTick);
    if (!parts_->room) return;
    for (AirFrame& frame : parts_->air.deliver(kNever)) parts_->room->send(std::move(frame));
}

void Network::addPhone(int number, vm::Vm& vm) {
    if (number < 1 || number > kMaxPhones) {
        throw SetupError("a process runs at most " + std::to_string(kMaxPhones) + " phones");
    }
    if (parts_->options.radio == "off") return;
    if (parts_->adapter && number != 1) throw SetupError("a Bluetooth adapter serves only one phone");
    if (!parts_->adapter) parts_->air.switchOn(number);
    const auto stack = std::make_shared<Stack>(parts_->adapter ? *parts_->adapter : parts_->air.radio(number));
    stack->advance(std::max(Time{0}, parts_->nextTick - parts_->tick));
    parts_->phone(number) = {&vm, stack};
    vm.provide(stack);
}

void Network::switchOff(int number) {
    if (const auto& stack = parts_->phone(number).stack) stack->closeAll();
    parts_->air.switchOff(number);
}

Time Network::sliceEnd(Time now) const {
    return (now / parts_->tick + 1) * parts_->tick;
}

void Network::advance(Time now) {
    if (now < parts_->nextTick) return;
    parts_->nextTick = sliceEnd(now);
    parts_->carryFrames(now);
    for (const Parts::Phone& phone : parts_->phones) {
        if (phone.stack && phone.stack->advance(now)) phone.vm->signal(kRadioSignal);
    }
    // What the stacks sent by their own timers need not wait a tick.
    parts_->air.collect(now);
}

bool Network::reachesOutside() const {
    return parts_->room || parts_->adapter;
}

void Network::setInRange(int number, bool inRange) {
    if (parts_->adapter) return parts_->options.notify("a real adapter cannot be moved in or out of range");
    parts_->air.setInRange(number, inRange);
}

Figures Network::figures(int number) const {
    const auto& stack = parts_->phone(number).stack;
    return stack ? stack->radio().figures() : Figures{};
}

RadioStatus Network::phoneStatus(int number) const {
    const auto& stack = parts_->phone(number).stack;
    if (!stack) return {};
    const DeviceInfo device = stack->radio().local();
    std::vector<RadioStatus::Peer> peers;
    for (const Address peer : stack->peers())
        peers.push_back({formatAddress(peer), stack->discovery().knownName(stack->radio(), peer).value_or("")});
    return {.address = formatAddress(device.address),
            .name = device.name.value_or(""),
            .inRange = parts_->air.inRange(number),
            .discoverable = stack->radio().discoverable() != kNotDiscoverable,
            .searching = stack->discovery().busy(),
            .isServing = stack->isServing(),
            .peers = peers,
            .figures = figures(number)};
}

NetworkStatus Network::status() const {
    if (const auto& room = parts_->room)
        return {room->summary(), parts_->options.room, room->peerNames(), room->listeningAddress()};
    if (const auto& adapter = parts_->adapter)
        return {"Using this PC's adapter, " + adapter->local().name.value_or("")};
    return {parts_->options.radio == "off" ? "Bluetooth is off" : "The phones here are in range of each other"};
}

std::optional<std::string> Network::property(std::string_view name) const {
    return bluetoothProperty(name);
}

std::shared_ptr<const NetworkSnapshot> Network::checkpoint() const {
    if (reachesOutside()) throw std::logic_error("Bluetooth reaches outside the process");
    auto snapshot = std::make_shared<NetworkSnapshot>(NetworkSnapshot{parts_->air, parts_->nextTick});
    for (int i = 0; i < kMaxPhones; ++i) {
        if (const auto& stack = parts_->phones[i].stack) snapshot->stacks[i] = *stack;
    }
    return snapshot;
}

void Network::restore(const NetworkSnapshot& snapshot) {
    if (reachesOutside()) throw std::logic_error("Bluetooth reaches outside the process");
    parts_->air = snapshot.air;
    parts_->nextTick = snapshot.nextTick;
    for (int i = 0; i < kMaxPhones; ++i) {
        if (const auto& saved = snapshot.stacks[i]) *parts_->phones[i].stack = *saved;
    }
}

void Network::serialize(Archive& archive) {
    archive.require(!reachesOutside(), "Bluetooth reaches outside the process");
    std::vector<Stack*> stacks;
    for (const Parts::Phone& phone : parts_->phones) {
        if (phone.stack) stacks.push_back(phone.stack.get());
    }
    archive("nextTick", parts_->nextTick);
    archive("air", parts_->air);
    archive.group("stacks", [&] {
        archive.indexed(
            stacks.size(), 0,
            [&](size_t count) { archive.require(count == stacks.size(), "they are not one for each phone"); },
            [&](size_t index) { stacks[index]->serialize(archive); });
    });
}

}  // namespace softkey::bluetooth
