// What the agent tells the debugger unasked.

#include <utility>

#include "host/debugger/agent.h"
#include "vm/classfile/bytecode.h"

namespace softkey::host::jdwp {
namespace {

Location locationOf(const vm::Thread& thread) {
    return {thread.stack.top->method, thread.stack.top->site().offset};
}

// A probe stands only before a bytecode that can be decoded.
vm::Bytecode bytecodeAt(Location location) {
    return vm::decodeBytecode(location.method->info->bytecode, location.offset);
}

// The class through which the bytecode uses a field like the watched one, in the watched way. Empty if it does not.
std::string_view classOfFieldUse(Location location, const EventRequest& watchpoint) {
    const vm::Field& field = *watchpoint.field;
    const int reads = field.access().isStatic() ? vm::jvm::kGetstatic : vm::jvm::kGetfield;
    const vm::Bytecode bytecode = bytecodeAt(location);
    if (bytecode.opcode != reads + (watchpoint.kind == EventKind::FieldModification)) return {};
    try {
        const vm::ClassFile& file = *location.method->owner->file;
        const vm::MemberName used = file.member(bytecode.operand);
        const bool isAlike = used.name == field.info->name && used.descriptor == field.info->descriptor;
        return isAlike ? file.className(used.classIndex) : "";
    } catch (const vm::ClassFormatError&) {
        return {};
    }
}

bool leadsToField(const vm::Reflection& look, std::string_view className, const vm::Field& field) {
    if (className == field.owner->name) return true;
    const auto isAlike = [&field](const vm::Field& other) {
        return other.info->name == field.info->name && other.info->descriptor == field.info->descriptor;
    };
    const vm::Class* type = look.findGuestClass(className);
    while (type && std::ranges::none_of(type->fields, isAlike)) type = type->super;
    return type == field.owner;
}

bool wantsProbeAt(const EventRequest& request, Location location) {
    if (request.field) return !classOfFieldUse(location, request).empty();
    if (request.kind == EventKind::Breakpoint)
        return request.location.method == location.method && request.location.offset == location.offset;
    return request.step || (request.kind >= EventKind::MethodEntry && request.kind <= EventKind::MethodExitWithValue);
}

}  // namespace

bool Agent::wantsProbe(const vm::Method& method, int offset) {
    return std::ranges::any_of(requests_, [&](const auto& entry) {
        return wantsProbeAt(entry.second, {&method, offset});
    });
}

template <class Test>
void Agent::dropRequests(const Test& test) {
    if (std::erase_if(requests_, [&test](const auto& entry) { return test(entry.second); }) > 0) debuggee_.rearm();
}

void Agent::followPhone() {
    const ObjectIds::ThreadChanges changes = ids_.followPhone();
    for (const uint64_t thread : changes.ended) {
        suspendCounts_.erase(thread);
        dropRequests([thread](const EventRequest& each) { return each.step && each.step->threadId() == thread; });
        noteAll(EventKind::ThreadDeath, {thread});
        report(thread);
    }
    for (const uint64_t thread : changes.started) {
        noteAll(EventKind::ThreadStart, {thread});
        report(thread);
    }
}

void Agent::followClasses() {
    const uint64_t thread = ids_.idOf(debuggee_.current());
    while (knownClasses_ < look_.classes().size()) {
        const vm::Class& type = *look_.classes()[knownClasses_++];
        if (type.isArray()) continue;
        noteAll(EventKind::ClassPrepare, {thread, &type},
                [&](Out out) { out.taggedType(type).text(signatureOf(type)).u32(statusOf(type)); });
        report(thread);
    }
}

Occurrence Agent::occurrenceHere() const {
    const vm::Thread& thread = debuggee_.current();
    return {ids_.idOf(thread), thread.stack.top->method->owner, thisOf(*thread.stack.top)};
}

void Agent::atProbe() {
    const vm::Thread& thread = debuggee_.current();
    // During a step this is called for every bytecode of every thread.
    const auto mayWant = [&](auto& entry) {
        EventRequest& request = entry.second;
        return request.step ? request.step->endsAt(thread) : wantsProbeAt(request, locationOf(thread));
    };
    if (knownClasses_ == look_.classes().size() && std::none_of(requests_.begin(), requests_.end(), mayWant)) return;

    // A step that is asked for during one of the stops that come first must not end where it began.
    const uint32_t firstLateId = lastId_ + 1;
    isInThread_ = true;
    followPhone();
    followClasses();
    for (auto& [id, request] : requests_) {
        if (!request.step || id < firstLateId) noteProbe(id, request);
    }
    const vm::Thread& now = debuggee_.current();
    frameCounts_[now.id] = now.stack.frames().size();
    report(ids_.idOf(now));
    isInThread_ = false;
}

void Agent::noteProbe(uint32_t id, EventRequest& request) {
    const vm::Thread& thread = debuggee_.current();
    const Location here = locationOf(thread);
    const auto writeLocation = [&here](Out out) { out.location(here); };
    switch (request.kind) {
        case EventKind::Breakpoint:
            if (!wantsProbeAt(request, here)) return;
            return note(id, request, occurrenceHere(), writeLocation);
        case EventKind::Step:
            if (!request.step || !request.step->endsAt(thread)) return;
            if (request.passesFilters(occurrenceHere())) request.step->beginAt(thread);
            return note(id, request, occurrenceHere(), writeLocation);
        case EventKind::MethodEntry:
            // A loop may jump back to the first bytecode.
            if (here.offset != 0 || frameCounts_[thread.id] == thread.stack.frames().size()) return;
            return note(id, request, occurrenceHere(), writeLocation);
        case EventKind::MethodExit:
        case EventKind::MethodExitWithValue:
            if (const int opcode = bytecodeAt(here).opcode; opcode < vm::jvm::kIreturn || opcode > vm::jvm::kReturn)
                return;
            return note(id, request, occurrenceHere(), [&](Out out) {
                out.location(here);
                if (request.kind == EventKind::MethodExit) return;
                const std::string_view result = vm::parseMethodType(here.method->info->descriptor).result;
                ids_.writeValue(out, debuggee_.operand(0, vm::Value::typeOf(result)));
            });
        case EventKind::FieldAccess:
        case EventKind::FieldModification: return noteFieldUse(id, request);
        default: return;
    }
}

void Agent::noteFieldUse(uint32_t id, EventRequest& request) {
    const Location here = locationOf(debuggee_.current());
    const vm::Field& field = *request.field;
    if (!leadsToField(look_, classOfFieldUse(here, request), field)) return;
    const bool writes = request.kind == EventKind::FieldModification;
    Occurrence occurrence = occurrenceHere();
    occurrence.instance = vm::kNull;
    if (!field.access().isStatic()) {
        occurrence.instance = debuggee_.operand(writes ? vm::slotsOf(field.info->descriptor) : 0, 'L').object();
    }
    note(id, request, occurrence, [&](Out out) {
        out.location(here).taggedType(*field.owner).field(field);
        ids_.writeValue(out, vm::Value::of(occurrence.instance));
        if (writes) ids_.writeValue(out, debuggee_.operand(0, vm::Value::typeOf(field.info->descriptor)));
    });
}

void Agent::beforeThrow(vm::Ref throwable) {
    isInThread_ = true;
    followPhone();
    followClasses();
    const std::optional<Location> catcher = debuggee_.catcherOf(throwable);
    Occurrence occurrence = occurrenceHere();
    occurrence.thrown = look_.classOf(throwable);
    occurrence.isCaught = catcher.has_value();
    noteAll(EventKind::Exception, occurrence, [&](Out out) {
        out.location(locationOf(debuggee_.current()));
        ids_.writeValue(out, vm::Value::of(throwable));
        out.location(catcher.value_or(Location()));
    });
    report(occurrence.thread);
    isInThread_ = false;
}

void Agent::note(uint32_t id, EventRequest& request, const Occurrence& occurrence, const Details& details) {
    if (!request.passesFilters(occurrence) || !request.count()) return;
    PacketWriter event;
    event.u8(static_cast<uint8_t>(request.kind)).u32(id).u64(occurrence.thread);
    try {
        if (details) details(event);
    } catch (const Refusal&) {
        return host_.say("an event was not reported, since the debugger has been shown too many objects");
    }
    noted_.raw(event.bytes);
    ++notedCount_;
    notedPolicy_ = std::max(notedPolicy_, request.policy);
}

void Agent::noteAll(EventKind kind, const Occurrence& occurrence, const Details& details) {
    for (auto& [id, request] : requests_) {
        if (request.kind == kind) note(id, request, occurrence, details);
    }
}

void Agent::report(uint64_t thread) {
    if (notedCount_ == 0) return;
    const SuspendPolicy policy = std::exchange(notedPolicy_, SuspendPolicy::None);
    if (policy == SuspendPolicy::All) suspendAll();
    if (policy == SuspendPolicy::EventThread) ++suspendCounts_[thread];
    if (policy != SuspendPolicy::None) lastEventThread_ = thread;
    sendEvents(policy, std::exchange(notedCount_, 0), std::exchange(noted_.bytes, {}));
    // jdb leaves its last step in place, which would keep every probe armed.
    dropRequests([](const EventRequest& each) { return each.hasExpired(); });
    host_.serveWhileHeld();
    // The debugger's own calls may have been taken back.
    ids_.followPhone();
}

void Agent::sendEvents(SuspendPolicy policy, size_t count, ByteView events) {
    constexpr uint8_t kEventSet = 64;
    constexpr uint8_t kComposite = 100;
    PacketWriter body;
    body.u8(static_cast<uint8_t>(policy)).u32(count).raw(events);
    PacketWriter packet;
    packet.u32(kHeaderBytes + body.bytes.size()).u32(++lastId_).u8(0).u8(kEventSet).u8(kComposite);
    host_.send(packet.raw(body.bytes).bytes);
}

void Agent::reportStart() {
    const std::vector<const vm::Thread*> threads = look_.threads();
    if (threads.empty()) return;
    suspendAll();
    PacketWriter event;
    event.u8(static_cast<uint8_t>(EventKind::VmStart)).u32(0).u64(ids_.idOf(*threads.front()));
    sendEvents(SuspendPolicy::All, 1, event.bytes);
}

void Agent::reportDeath() {
    PacketWriter events;
    size_t count = 1;
    events.u8(static_cast<uint8_t>(EventKind::VmDeath)).u32(0);
    for (const auto& [id, request] : requests_) {
        if (request.kind != EventKind::VmDeath) continue;
        events.u8(static_cast<uint8_t>(EventKind::VmDeath)).u32(id);
        ++count;
    }
    sendEvents(SuspendPolicy::None, count, events.bytes);
}

}  // namespace softkey::host::jdwp
