#pragma once

#include <unordered_set>

#include "vm/reflection.h"
#include "vm/runtime/probe_handler.h"
#include "vm/translator/stop.h"

namespace softkey::vm {

class Excursion;

// A VM as a debugger controls it. The debugger stops it by not returning from a call of its Listener, so virtual time
// stands still for every thread, and the run goes on as if it had never stopped.
class Debuggee final : private ProbeHandler {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        // Whether to be called before the bytecode at this offset. The answers are kept until rearm().
        virtual bool wantsProbe(const Method& method, int offset) = 0;
        // This also comes as each method first runs, and so after a class is loaded but before any of its code.
        virtual void atProbe() = 0;
        virtual void beforeThrow(Ref throwable) = 0;
    };
    struct Location {
        const Method* method;
        int offset;
    };
    struct Outcome {
        Value result;
        Ref exception = kNull;
    };

    // The VM must not have run any code yet, and must not run once this has gone.
    explicit Debuggee(Vm& vm);

    Reflection look() const { return Reflection(machine_); }
    // Null for none.
    void listen(Listener* listener);
    void rearm();

    // ---- For a Listener ----

    const Thread& current() const;
    // At a probe, the value on the operand stack that has this many slots above it. V if it is not of that kind.
    Value operand(size_t slotsAbove, char type);
    // Nothing if it will end the thread, or escape from a callback. A `finally` does not count.
    std::optional<Location> catcherOf(Ref throwable) const;
    // Runs a method on the current thread, with the receiver as its first argument. The arguments must be of the right
    // kinds. It gives nothing, and has had no effect, if the method would wait or takes too long.
    std::optional<Outcome> invoke(const Method& method, std::span<const Value> arguments, bool isVirtual);

    // ---- For a Listener, or between slices ----

    // These give false if the value is not of the variable's kind, or the code relies on its being `this`.
    bool write(Variable variable, Value value);
    bool writeLocal(const CallFrame& frame, size_t slot, Value value);
    // These throw JavaError.
    Ref newString(std::u16string_view text);
    Ref newObject(const Class& type);
    Ref newArray(const Class& type, int32_t length);
    // Call it before the phone goes on. If nothing of the game's was written or changed since the last call, then what
    // was invoked and made is taken back, so that the run is the same. Otherwise it gives true, and all of that stays.
    bool settle();

private:
    void atProbe() override;
    void beforeThrow(Ref throwable) override;
    void arm(const Method& method);
    void beginExcursion();
    const std::vector<Operand>& slotsAt(const CallFrame& frame);

    Machine& machine_;
    Listener* listener_ = nullptr;
    std::unordered_set<const Method*> armed_;
    std::unordered_map<const Instruction*, std::vector<Operand>> slotsAt_;
    std::shared_ptr<Excursion> excursion_;
    bool isInvoking_ = false;
    bool hasWritten_ = false;
};

}  // namespace softkey::vm
