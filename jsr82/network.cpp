#include "jsr82/network.h"

#include <algorithm>
#include <array>

#include "jsr82/air/air.h"
#include "jsr82/natives.h"
#include "jsr82/stack/stack.h"
#include "vm/vm.h"

namespace softkey::bluetooth {

enum class RadioKind : uint8_t { Off, Virtual };

namespace {

using namespace std::chrono_literals;

RadioKind checkedKind(const NetworkOptions& options) {
    if (options.latency < 0s || options.jitter < 0s || options.latency > 1h || options.jitter > 1h) {
        throw SetupError("--latency and --jitter must be between 0 and an hour");
    }
    if (!options.link.empty() || !options.linkListen.empty()) throw SetupError("this build has no link radio");
    if (options.radio == "off") return RadioKind::Off;
    if (options.radio == "virtual") return RadioKind::Virtual;
    throw SetupError("--bluetooth must be virtual or off, not '" + options.radio + "'");
}

}  // namespace

struct NetworkSnapshot {
    Air air;
    Time nextTick;
    std::array<std::optional<Stack>, Network::kMaxPhones> stacks;
};

struct Network::Parts {
    struct Phone {
        vm::Vm* vm = nullptr;
        std::shared_ptr<Stack> stack;
    };

    explicit Parts(const NetworkOptions& options)
        : kind(checkedKind(options)),
          tick(std::clamp<Time>(std::chrono::floor<std::chrono::milliseconds>(options.latency), 1ms, 5ms)),
          air(Air::kAlone, {options.latency, options.jitter, options.bandwidth}) {}

    Phone& phone(int number) { return phones.at(number - 1); }

    RadioKind kind;
    // Everything happens on multiples of this, so that it does not matter where else the host ends a slice.
    Time tick;
    Time nextTick{0};
    Air air;
    std::array<Phone, kMaxPhones> phones;
};

Network::Network(const NetworkOptions& options) : parts_(std::make_unique<Parts>(options)) {}

Network::~Network() = default;

void Network::addPhone(int number, vm::Vm& vm) {
    if (number < 1 || number > kMaxPhones) throw SetupError("a process runs at most 8 phones");
    if (parts_->kind == RadioKind::Off) return;
    parts_->air.switchOn(number);
    const auto stack = std::make_shared<Stack>(parts_->air.radio(number));
    stack->advance(std::max(Time{0}, parts_->nextTick - parts_->tick));
    parts_->phone(number) = {&vm, stack};
    vm.provide(stack);
}

void Network::switchOff(int number) {
    if (const auto& stack = parts_->phone(number).stack) stack->closeAll();
    parts_->air.switchOff(number);
}

void Network::removePhone(int number) {
    switchOff(number);
    parts_->phone(number) = {};
}

Time Network::sliceEnd(Time now) const {
    return (now / parts_->tick + 1) * parts_->tick;
}

void Network::advance(Time now) {
    if (now < parts_->nextTick) return;
    parts_->nextTick = sliceEnd(now);
    parts_->air.collect(now);
    parts_->air.deliver(now);
    for (const Parts::Phone& phone : parts_->phones) {
        if (phone.stack && phone.stack->advance(now)) phone.vm->signal(kRadioSignal);
    }
    // What the stacks sent by their own timers need not wait a tick.
    parts_->air.collect(now);
}

bool Network::reachesOutside() const {
    return false;
}

void Network::setInRange(int number, bool inRange) {
    parts_->air.setInRange(number, inRange);
}

Figures Network::figures(int number) const {
    const auto& stack = parts_->phone(number).stack;
    return stack ? stack->radio().figures() : Figures{};
}

PhoneStatus Network::phoneStatus(int number) const {
    const auto& stack = parts_->phone(number).stack;
    if (!stack) return {};
    const DeviceInfo device = stack->radio().local();
    return {.address = formatAddress(device.address),
            .name = device.name.value_or(""),
            .inRange = parts_->air.inRange(number),
            .discoverable = stack->radio().discoverable() != kNotDiscoverable,
            .searching = stack->discovery().busy(),
            .links = stack->describe(),
            .figures = figures(number)};
}

NetworkStatus Network::status() const {
    return {parts_->kind == RadioKind::Off ? "Bluetooth is off"
                                           : "The phones in this window are in range of each other"};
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
        const auto& stack = parts_->phones[i].stack;
        const auto& saved = snapshot.stacks[i];
        if (stack && saved) {
            *stack = *saved;
        } else if (stack) {
            // The phone joined after the checkpoint.
            parts_->air.switchOn(i + 1);
            *stack = Stack(stack->radio());
        } else {
            parts_->air.switchOff(i + 1);
        }
    }
}

}  // namespace softkey::bluetooth
