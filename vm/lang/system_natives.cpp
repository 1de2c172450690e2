#include <algorithm>
#include <cstring>

#include "vm/lang/natives.h"
#include "vm/runtime/collector.h"
#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

using namespace std::chrono_literals;

// Enough that a game which spins on the clock is cheap to run.
constexpr Time kClockCost = 5us;
constexpr Time kGcCost = 1ms;
constexpr Time kPrintCost = 20us;
constexpr int64_t kBytesCopiedPerBytecode = 32;

// A game is told of a handset's heap, in figures that do not depend on when the collector really ran.
constexpr int64_t kApparentTotal = 8 << 20;
constexpr int64_t kApparentBase = 256 << 10;
constexpr int64_t kApparentGarbage = 2 << 20;

int32_t identityHash(Vm& vm, Ref object) {
    if (object == kNull) return 0;
    uint16_t& hash = vm.machine().heap.header(object).hash;
    while (hash == 0) hash = ++vm.machine().state.lastHash;
    return static_cast<int32_t>(hash * 0x9E3779B1U >> 1);
}

void copyArray(Vm& vm, Ref from, int32_t fromIndex, Ref to, int32_t toIndex, int32_t length) {
    Machine& machine = vm.machine();
    const Class* fromType = machine.classOf(from);
    const Class* toType = machine.classOf(to);
    if (!fromType || !toType) throw NullPointerError();
    if (!fromType->isArray() || fromType->elementKind != toType->elementKind) throw ArrayStoreError();
    const auto fits = [&](Ref array, int64_t index) {
        return index >= 0 && index + length <= machine.heap.length(array);
    };
    if (length < 0 || !fits(from, fromIndex) || !fits(to, toIndex)) throw ArrayIndexError();

    int64_t storable = length;
    if (fromType != toType && !fromType->isAssignableTo(*toType)) {
        const std::span<const Ref> elements = machine.heap.elements<Ref>(from).subspan(fromIndex, length);
        storable = std::ranges::find_if(elements,
                                        [&](Ref element) {
                                            return element != kNull &&
                                                   !machine.classOf(element)->isAssignableTo(*toType->elementClass);
                                        }) -
                   elements.begin();
    }
    const int64_t size = fromType->elementBytes;
    std::memmove(machine.heap.elements<uint8_t>(to).data() + toIndex * size,
                 machine.heap.elements<uint8_t>(from).data() + fromIndex * size, storable * size);
    machine.scheduler().clock.budget -= storable * size / kBytesCopiedPerBytecode;
    if (storable < length) throw ArrayStoreError();
}

int64_t apparentFreeMemory(Vm& vm) {
    const uint64_t allocated = vm.machine().heap.allocated() - vm.machine().state.allocatedAtLastGcCall;
    return kApparentTotal - kApparentBase - static_cast<int64_t>(allocated % kApparentGarbage);
}

// Some games call this every frame. Only a weak reference can tell whether it really collects.
void requestCollection(Vm& vm, Ref /*runtime*/) {
    Machine& machine = vm.machine();
    machine.state.allocatedAtLastGcCall = machine.heap.allocated();
    vm.charge(kGcCost);
    const Class& weak = machine.classes.load("java/lang/ref/Reference");
    if (machine.initialisationOf(weak).stage == Initialisation::Stage::NotStarted) return;
    constexpr uint32_t kLargestHeapAtBasicCost = 16 << 20;
    if (machine.heap.top() > kLargestHeapAtBasicCost) vm.charge(2ns * machine.heap.top());
    machine.heap.collectSoon();
}

Ref internString(Vm& vm, Ref self) {
    const std::u16string_view text = vm.stringValue(self);
    vm.charge(Time(text.size()));
    Slot& slot = *vm.machine().globals.internSlot(text);
    if (!slot) slot = static_cast<Slot>(self);
    return Ref{slot};
}

std::optional<std::string> propertyNamed(Vm& vm, const std::string& key) {
    if (key.empty()) throw IllegalArgumentError("the key is empty");
    vm.charge(Time(key.size()));
    return vm.environment().property(key);
}

std::optional<Bytes> resourceAt(Vm& vm, const std::string& path) {
    constexpr Time kOpenCost = 100us;
    constexpr Time kCostPerByte = 10ns;
    vm.charge(kOpenCost);
    try {
        std::optional<Bytes> bytes = vm.environment().readResource(path);
        if (bytes) vm.charge(kCostPerByte * std::ssize(*bytes));
        return bytes;
    } catch (const std::runtime_error& error) {
        vm.log(LogLevel::GameError, "resources", error.what());
        vm.charge(100ms);
        return std::nullopt;
    }
}

void bindMachine(NativeTable& natives) {
    natives.in("softkey/vm/Machine")
        .bind<&resourceAt>("readResource")
        .bind("log",
              [](Vm& vm, LogLevel level, const std::string& category, const std::string& message) {
                  vm.log(std::clamp(level, LogLevel::Trace, LogLevel::Error), category, message);
              })
        .bind("traces", [](Vm& vm, const std::string& category) { return vm.environment().traces(category); })
        .bind("reportUncaught",
              [](Vm& vm, Ref exception) {
                  if (vm.isInstance(exception, "java/lang/Throwable")) reportUncaught(vm.machine(), exception);
              })
        .bind("reportMissing", [](Vm& vm, const std::string& name) { vm.reportMissing(name); })
        .bind("uptime",
              [](Vm& vm) -> int64_t {
                  vm.charge(kClockCost);
                  return vm.now() / 1ms;
              })
        .bind("print",
              [](Vm& vm, const std::string& text, bool toErrorStream) {
                  vm.charge(kPrintCost + 50ns * std::ssize(text));
                  vm.environment().print(text, toErrorStream);
              })
        .bind("halt", [](Vm& vm) { vm.halt(); });
}

}  // namespace

void bindSystem(NativeTable& natives) {
    natives.in("java/lang/System")
        .bind<copyArray>("arraycopy")
        .bind<identityHash>("identityHashCode")
        .bind<propertyNamed>("getProperty")
        .bind("currentTimeMillis", [](Vm& vm) {
            vm.charge(kClockCost);
            vm.machine().idleTime += kClockCost;
            return vm.date();
        });
    natives.in("java/lang/Runtime")
        .bind<requestCollection>("gc")
        .bind("freeMemory", [](Vm& vm, Ref /*self*/) { return apparentFreeMemory(vm); })
        .bind("totalMemory", [](Ref /*self*/) { return kApparentTotal; });
    natives.in("java/lang/Object").bind<identityHash>("hashCode");
    natives.in("java/lang/String").bind<internString>("intern");
    natives.in("java/lang/Throwable")
        .bind("captureTrace",
              [](Vm& vm, Ref self) {
                  return captureTrace(vm.machine(), vm.machine().require(self, vm.machine().known.throwableClass));
              })
        .bind("describeTrace", [](Vm& vm, Ref self) {
            vm.machine().require(self, vm.machine().known.throwableClass);
            std::string text;
            for (const std::string& line : describeTrace(vm.machine(), self)) text += "\tat " + line + "\n";
            return text;
        });
    bindMachine(natives);
}

}  // namespace softkey::vm
