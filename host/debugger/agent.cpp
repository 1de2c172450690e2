// The agent's packets, its suspensions, and the commands about the whole VM.

#include "host/debugger/agent.h"

#include "base/text.h"

namespace softkey::host::jdwp {
namespace {

constexpr uint8_t kReplyFlag = 0x80;

void writeCapabilities(PacketWriter& out, size_t count) {
    // By their places in the reply: watching fields in both ways, bytecodes, the three about monitors, filters by
    // instance, the event of the VM's death, counts of instances, and filters by source name.
    const std::set<size_t> present{0, 1, 2, 4, 5, 6, 11, 13, 15, 18};
    for (size_t index = 0; index < count; ++index) out.u8(present.contains(index));
}

}  // namespace

Agent::Agent(vm::Debuggee& debuggee, Host& host)
    : debuggee_(debuggee), host_(host), look_(debuggee.look()), ids_(debuggee), knownClasses_(look_.classes().size()) {}

void Agent::handle(ByteView packet) {
    LenientBigEndianReader header(packet, 4);
    const uint32_t id = header.u32();
    if (header.u8() & kReplyFlag) return;
    const int set = header.u8();
    const int command = header.u8();
    PacketReader in(header.rest(), look_);
    PacketWriter out;
    ErrorCode error = ErrorCode::None;
    try {
        perform(set, command, in, out);
    } catch (const Refusal& refusal) {
        error = refusal.code;
    } catch (const vm::JavaError&) {
        error = ErrorCode::OutOfMemory;
    }
    if (error != ErrorCode::None) out.bytes.clear();
    PacketWriter reply;
    reply.u32(kHeaderBytes + out.bytes.size()).u32(id).u8(kReplyFlag).number(static_cast<uint16_t>(error), 2);
    host_.send(reply.raw(out.bytes).bytes);
}

void Agent::perform(int set, int command, In in, Out out) {
    enum CommandSet {
        kVirtualMachine = 1,
        kReferenceType,
        kClassType,
        kArrayType,
        kInterfaceType,
        kMethod,
        kObject = 9,
        kString,
        kThread,
        kThreadGroup,
        kArray,
        kEventRequest = 15,
        kStackFrame,
        kClassObject,
    };
    constexpr int kInvokeStatic = 3;
    switch (set) {
        case kVirtualMachine: return machineCommand(command, in, out);
        case kReferenceType: return typeCommand(command, in, out);
        case kClassType: return classCommand(command, in, out);
        case kMethod: return methodCommand(command, in, out);
        case kObject: return objectCommand(command, in, out);
        case kThread: return threadCommand(command, in, out);
        case kThreadGroup: return groupCommand(command, out);
        case kArray: return arrayCommand(command, in, out);
        case kEventRequest: return requestCommand(command, in, out);
        case kStackFrame: return frameCommand(command, in, out);
        default: break;
    }
    // Each of the others has one command.
    require(command == 1, ErrorCode::NotImplemented);
    if (set == kInterfaceType) {
        classCommand(kInvokeStatic, in, out);
    } else if (set == kArrayType) {
        const vm::Class& type = in.type();
        require(type.isArray(), ErrorCode::InvalidArray);
        ids_.writeValue(out, vm::Value::of(debuggee_.newArray(type, in.s32())));
    } else if (set == kString) {
        const std::optional<std::u16string_view> text = look_.textOf(ids_.objectOf(in.u64()));
        if (!text) throw Refusal{ErrorCode::InvalidString};
        out.text(toUtf8(*text));
    } else {
        require(set == kClassObject, ErrorCode::NotImplemented);
        out.taggedType(ids_.classNamedBy(in.u64()));
    }
}

void Agent::machineCommand(int command, In in, Out out) {
    enum Command {
        kVersion = 1,
        kClassesBySignature,
        kAllClasses,
        kAllThreads,
        kTopLevelThreadGroups,
        kDispose,
        kIdSizes,
        kSuspend,
        kResume,
        kExit,
        kCreateString,
        kCapabilities,
        kClassPaths,
        kDisposeObjects,
        kHoldEvents,
        kReleaseEvents,
        kCapabilitiesNew,
        kAllClassesWithGeneric = 20,
        kInstanceCounts,
    };
    switch (command) {
        case kVersion: out.text("Softkey " SOFTKEY_VERSION).u32(1).u32(8).text("1.8.0").text("Softkey"); break;
        case kClassesBySignature: listClasses(out, in.text(), false); break;
        case kAllClasses:
        case kAllClassesWithGeneric: listClasses(out, std::nullopt, command == kAllClassesWithGeneric); break;
        case kAllThreads: listThreads(out); break;
        case kTopLevelThreadGroups: out.u32(1).u64(ObjectIds::kThreadGroup); break;
        case kExit: wantsExit_ = true; [[fallthrough]];
        case kDispose: dismiss(); break;
        case kIdSizes: out.u32(8).u32(8).u32(8).u32(8).u32(8); break;
        case kSuspend: suspendAll(); break;
        case kResume:
            std::erase_if(suspendCounts_, [](const auto& entry) { return entry.second == 1; });
            for (auto& [thread, count] : suspendCounts_) --count;
            break;
        case kCreateString: out.u64(ids_.addString(toUtf16(in.text()))); break;
        case kCapabilities: writeCapabilities(out, 7); break;
        case kCapabilitiesNew: writeCapabilities(out, 32); break;
        case kClassPaths: out.text("").u32(0).u32(0); break;
        // An ID keeps nothing alive, so there is nothing to let go of.
        case kDisposeObjects: break;
        case kHoldEvents:
        case kReleaseEvents: holdsEvents_ = command == kHoldEvents; break;
        case kInstanceCounts: {
            std::map<const vm::Class*, uint64_t> counts;
            for (const vm::Ref object : look_.objects()) ++counts[look_.classOf(object)];
            size_t left = in.count();
            for (out.u32(left); left > 0; --left) out.u64(counts[&in.type()]);
            break;
        }
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

void Agent::requestCommand(int command, In in, Out out) {
    enum Command { kSet = 1, kClear, kClearAllBreakpoints };
    constexpr size_t kMostRequests = 10'000;
    if (command == kSet) {
        require(requests_.size() < kMostRequests, ErrorCode::OutOfMemory);
        requests_.emplace(++lastId_, EventRequest(in, ids_));
        out.u32(lastId_);
    } else if (command == kClear) {
        in.u8();
        requests_.erase(in.u32());
    } else {
        require(command == kClearAllBreakpoints, ErrorCode::NotImplemented);
        std::erase_if(requests_, [](const auto& entry) { return entry.second.kind == EventKind::Breakpoint; });
    }
    debuggee_.rearm();
}

void Agent::suspendAll() {
    for (const vm::Thread* thread : look_.threads()) ++suspendCounts_[ids_.idOf(*thread)];
}

void Agent::resume(uint64_t thread) {
    if (--suspendCounts_[thread] <= 0) suspendCounts_.erase(thread);
}

int Agent::suspendCountOf(uint64_t thread) const {
    const auto found = suspendCounts_.find(thread);
    return found == suspendCounts_.end() ? 0 : found->second;
}

bool Agent::holdsPhone() const {
    if (holdsEvents_) return true;
    if (suspendCounts_.empty()) return false;
    // Some debuggers suspend every thread, and then resume only the one that is to take a step.
    const auto stepsLastThread = [this](const auto& entry) {
        const std::optional<Step>& step = entry.second.step;
        return step && step->threadId() == lastEventThread_;
    };
    return suspendCountOf(lastEventThread_) > 0 || std::ranges::none_of(requests_, stepsLastThread);
}

void Agent::dismiss() {
    requests_.clear();
    suspendCounts_.clear();
    holdsEvents_ = false;
    isDismissed_ = true;
}

}  // namespace softkey::host::jdwp
