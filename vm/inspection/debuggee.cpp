#include "vm/debuggee.h"

#include <utility>

#include "vm/inspection/excursion.h"
#include "vm/inspection/invocation.h"
#include "vm/translator/translator.h"

namespace softkey::vm {

Debuggee::Debuggee(Vm& vm) : machine_(vm.machine()) {
    machine_.probeHandler = this;
}

void Debuggee::listen(Listener* listener) {
    listener_ = listener;
    rearm();
}

void Debuggee::rearm() {
    for (const Method* method : armed_) arm(*method);
}

void Debuggee::arm(const Method& method) {
    for (Instruction& instruction : method.code->instructions) {
        if (instruction.op != Op::Probe) continue;
        instruction.x = listener_ && listener_->wantsProbe(method, method.code->siteOf(&instruction).offset);
    }
}

void Debuggee::atProbe() {
    const Method& method = *current().stack.top->method;
    if (armed_.insert(&method).second) arm(method);
    if (listener_) listener_->atProbe();
}

void Debuggee::beforeThrow(Ref throwable) {
    if (listener_ && !isInvoking_) listener_->beforeThrow(throwable);
}

const Thread& Debuggee::current() const {
    return machine_.thread();
}

const std::vector<Operand>& Debuggee::slotsAt(const CallFrame& frame) {
    const auto [entry, isNew] = slotsAt_.try_emplace(frame.at);
    if (!isNew) return entry->second;
    const Method& method = *frame.method;
    const auto isHere = [&](Place /*place*/, uint32_t instruction) { return method.entry + instruction == frame.at; };
    const std::vector<Stop> stops = findStops(*method.owner->file, *method.info, Probes::With, isHere);
    if (!stops.empty()) entry->second = stops.back().slots;
    return entry->second;
}

Value Debuggee::operand(size_t slotsAbove, char type) {
    const CallFrame& frame = *current().stack.top;
    const std::vector<Operand>& slots = slotsAt(frame);
    const size_t width = slotsOf({&type, 1});
    if (frame.method->info->localCount + slotsAbove + width > slots.size()) return {};
    Slot halves[2] = {};
    for (size_t half = 0; half < width; ++half) {
        const Operand& slot = slots[slots.size() - slotsAbove - width + half];
        if (type == 'L' ? !isReference(slot.kind) : slot.kind != Kind::Number) return {};
        halves[half] = slot.isConstant ? slot.value : frame.registers[slot.value];
    }
    return Variable(type, halves, width * sizeof(Slot)).read();
}

std::optional<Debuggee::Location> Debuggee::catcherOf(Ref throwable) const {
    const Class& thrown = *machine_.classOf(throwable);
    for (const CallFrame* frame : look().framesOf(current())) {
        const Method& method = *frame->method;
        const int offset = frame->site().offset;
        for (const ExceptionRange& range : method.info->exceptionRanges) {
            if (offset < range.start || offset >= range.end || range.classIndex == 0) continue;
            try {
                const std::string_view name = method.owner->file->className(range.classIndex);
                if (std::ranges::find(thrown.lineage, name, &Class::name) == thrown.lineage.end()) continue;
                // That is how the library calls the game back.
                if (method.owner->isLibrary && name == machine_.known.throwableClass.name) return std::nullopt;
                return Location{&method, range.handler};
            } catch (const ClassFormatError&) {
                continue;
            }
        }
    }
    return std::nullopt;
}

void Debuggee::beginExcursion() {
    machine_.mayCollect = false;
    if (!excursion_) excursion_ = std::make_shared<Excursion>(machine_);
}

std::optional<Debuggee::Outcome> Debuggee::invoke(const Method& method, std::span<const Value> arguments,
                                                  bool isVirtual) {
    Method* target = machine_.classes.methodById(method.id);
    try {
        if (isVirtual) target = &Linker::select(*target, *machine_.classOf(arguments[0].object()));
    } catch (const JavaError&) {
        return std::nullopt;
    }
    beginExcursion();
    const Excursion attempt(machine_);
    const Clock clock = machine_.scheduler().clock;
    const Time idleTime = machine_.idleTime;
    auto sampler = std::exchange(machine_.sampler, nullptr);
    isInvoking_ = true;
    const std::optional<Outcome> outcome = runAboveTopFrame(machine_, *target, arguments);
    isInvoking_ = false;
    if (!outcome) attempt.takeBack();
    machine_.scheduler().clock = clock;
    machine_.idleTime = idleTime;
    machine_.sampler = std::move(sampler);
    return outcome;
}

bool Debuggee::write(Variable variable, Value value) {
    if (variable.type() != value.type) return false;
    variable.write(value);
    return hasWritten_ = true;
}

bool Debuggee::writeLocal(const CallFrame& frame, size_t slot, Value value) {
    const std::optional<Variable> local = look().local(frame, slot, value.type);
    if (!local) return false;
    if (value.type == 'L') {
        // Code uses the fields of `this` without a check. Where the translator cannot say, any object of the class
        // might be it.
        const auto isOfOwner = [&](Ref object) {
            return object != kNull && machine_.classOf(object)->isAssignableTo(*frame.method->owner);
        };
        const std::vector<Operand>& slots = slotsAt(frame);
        const bool isThis = slot < slots.size() ? slots[slot].kind == Kind::This : isOfOwner(local->read().object());
        if (isThis && !isOfOwner(value.object())) return false;
    }
    return write(*local, value);
}

Ref Debuggee::newString(std::u16string_view text) {
    beginExcursion();
    return machine_.vm.newString(text);
}

Ref Debuggee::newObject(const Class& type) {
    beginExcursion();
    return machine_.newObject(type);
}

Ref Debuggee::newArray(const Class& type, int32_t length) {
    beginExcursion();
    return machine_.newArray(type, length);
}

bool Debuggee::settle() {
    const std::shared_ptr<Excursion> excursion = std::move(excursion_);
    const bool isChanged = std::exchange(hasWritten_, false) || (excursion && excursion->hasChangedGame());
    if (excursion && !isChanged) excursion->takeBack();
    machine_.mayCollect = true;
    return isChanged;
}

}  // namespace softkey::vm
