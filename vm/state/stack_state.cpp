#include "vm/state/stack_state.h"

#include "vm/translator/translator.h"

namespace softkey::vm {
namespace {

constexpr char kUnusedSlot = '-';
constexpr char kNumberSlot = 'n';
constexpr char kObjectSlot = 'o';
constexpr char kReturnAddressSlot = 'r';

char letterOf(Kind kind) {
    if (isReturnAddress(kind)) return kReturnAddressSlot;
    if (isReference(kind)) return kObjectSlot;
    return kind == Kind::Number ? kNumberSlot : kUnusedSlot;
}

Slot returnOffsetOf(Kind kind) {
    return static_cast<Slot>(kind) - static_cast<Slot>(Kind::FirstReturnAddress);
}

size_t slotCountOf(const Stop& stop, bool isCalling) {
    return stop.slots.size() - (isCalling ? stop.argumentSlots : 0);
}

}  // namespace

void StackState::serialize(Thread& thread) {
    std::vector<SavedFrame> frames;
    for (const CallFrame& frame : thread.stack.frames()) {
        const bool isCalling = &frame != thread.stack.top && !machine_.wasPushedToInitialise(*(&frame + 1));
        frames.push_back(describe(frame, isCalling));
    }
    const Stop* below = nullptr;
    bool isCalled = false;
    archive_.list("frames", frames, [&](SavedFrame& frame) {
        serialize(frame);
        if (archive_.isLoading()) below = &push(thread, frame, below, isCalled);
        isCalled = frame.isCalling;
    });
    archive_.require(!isCalled, "its last frame calls nothing");
    archive_.group("room", [&] { thread.stack.serializeRoom(archive_); });
}

void StackState::serialize(SavedFrame& frame) {
    classes_.serialize("method", frame.method);
    archive_("offset", frame.place.offset);
    archive_("stage", frame.place.stage, Place::Stage::Entering, Place::Stage::After);
    archive_("isCalling", frame.isCalling);
    archive_("monitor", frame.monitor);
    archive_("kinds", frame.kinds);
    archive_("values", frame.values);
    archive_.require(frame.method && frame.kinds.size() == frame.values.size(), "it is not a whole frame");
}

std::vector<Stop> StackState::search(const Method& method, const StopFilter& filter) {
    // A search takes as long as a translation, so the limit on memory bounds their total too.
    archive_.reserve(method.code->work);
    return findStops(*method.owner->file, *method.info, Probes{machine_.probeHandler != nullptr}, filter);
}

StackState::SavedFrame StackState::describe(const CallFrame& frame, bool isCalling) {
    std::vector<Stop>& stops = stopsByInstruction_[frame.at];
    if (stops.empty()) {
        const auto index = static_cast<uint32_t>(frame.at - frame.method->entry);
        stops = search(*frame.method, [index](Place /*place*/, uint32_t instruction) { return instruction == index; });
    }
    archive_.require(!stops.empty(), "a thread stands where no state can name");
    // An earlier one would hold only for one of the paths that lead here.
    const Stop& stop = stops.back();
    SavedFrame saved{frame.method, stop.place, isCalling, frame.monitor};
    for (const Operand& slot : std::span(stop.slots).first(slotCountOf(stop, isCalling))) {
        Slot value = slot.isConstant ? slot.value : frame.registers[slot.value];
        if (isReference(slot.kind)) value = objects_.numberOf(Ref{value});
        if (isReturnAddress(slot.kind)) value = returnOffsetOf(slot.kind);
        saved.kinds += letterOf(slot.kind);
        saved.values.push_back(slot.kind == Kind::Unusable ? 0 : value);
    }
    return saved;
}

bool StackState::fits(const SavedFrame& saved, const Stop& stop) const {
    if ((saved.isCalling && !stop.result) || saved.kinds.size() != slotCountOf(stop, saved.isCalling)) return false;
    for (size_t index = 0; index < saved.kinds.size(); ++index) {
        const Kind kind = stop.slots[index].kind;
        const char letter = saved.kinds[index];
        if (kind == Kind::Unusable ? letter == kReturnAddressSlot : letter != letterOf(kind)) return false;
        if (isReturnAddress(kind) && saved.values[index] != returnOffsetOf(kind)) return false;
        if (kind != Kind::This) continue;
        const Class* type = machine_.classOf(objects_.objectNumbered(saved.values[index]));
        if (!type || !type->isAssignableTo(*saved.method->owner)) return false;
    }
    return true;
}

const Stop& StackState::stopFor(const SavedFrame& saved) {
    std::vector<Stop>& stops = stopsByPlace_[{saved.method->id, saved.place}];
    if (stops.empty()) {
        stops = search(*saved.method, [&](Place place, uint32_t /*instruction*/) { return place == saved.place; });
    }
    const auto found = std::ranges::find_if(stops, [&](const Stop& stop) { return fits(saved, stop); });
    archive_.require(found != stops.end(), "it does not fit the code at that place");
    return *found;
}

const Stop& StackState::push(Thread& thread, const SavedFrame& saved, const Stop* below, bool isCalled) {
    Method& method = *saved.method;
    size_t offset = 0;
    if (!below) {
        archive_.require(machine_.known.startsThread(method), "no thread starts there");
    } else if (isCalled) {
        const ValueType result = ValueType::of(parseMethodType(method.info->descriptor).result);
        archive_.require(below->result == result, "its result is not what its caller expects");
        offset = slotCountOf(*below, true);
    } else {
        archive_.require(below->mayInitialise && &method == &machine_.known.initialiseThenRetry, "nothing called it");
        offset = thread.stack.top->method->registerCount;
    }
    CallFrame& frame = machine_.pushFrame(thread, method, offset);
    const Stop& stop = stopFor(saved);
    frame.at = method.entry + stop.instruction;
    frame.monitor = saved.monitor;
    for (size_t index = 0; index < saved.values.size(); ++index) {
        // The other slots are constants, or copies that the code takes from the original.
        const Operand& slot = stop.slots[index];
        if (slot.isConstant || slot.value != index || slot.kind == Kind::Unusable) continue;
        const Slot value = saved.values[index];
        frame.registers[index] = isReference(slot.kind) ? static_cast<Slot>(objects_.objectNumbered(value)) : value;
    }
    return stop;
}

}  // namespace softkey::vm
