// The commands about threads and their frames. A frame's ID is how many frames it has under it, plus one.

#include "host/debugger/agent.h"

namespace softkey::host::jdwp {
namespace {

uint32_t statusOfThread(const vm::Thread* thread) {
    enum Status { kZombie, kRunning, kSleeping, kMonitor, kWaiting };
    switch (thread ? thread->state : vm::Thread::State::Ended) {
        case vm::Thread::State::Ended: return kZombie;
        case vm::Thread::State::Ready: return kRunning;
        case vm::Thread::State::Sleeping: return kSleeping;
        case vm::Thread::State::Blocked: return kMonitor;
        default: return kWaiting;
    }
}

void listFrames(const std::vector<const vm::CallFrame*>& frames, PacketReader& in, PacketWriter& out) {
    const size_t first = in.u32();
    const int32_t wanted = in.s32();
    require(first <= frames.size(), ErrorCode::InvalidIndex);
    const size_t count = wanted == -1 ? frames.size() - first : static_cast<uint32_t>(wanted);
    require(count <= frames.size() - first, ErrorCode::InvalidLength);
    out.u32(count);
    for (size_t index = first; index < first + count; ++index) {
        out.u64(frames.size() - index).location({frames[index]->method, frames[index]->site().offset});
    }
}

}  // namespace

void Agent::listThreads(Out out) {
    const std::vector<const vm::Thread*> threads = look_.threads();
    out.u32(threads.size());
    for (const vm::Thread* thread : threads) out.u64(ids_.idOf(*thread));
}

const vm::Thread& Agent::suspendedThread(uint64_t id) {
    const vm::Thread& thread = required(ids_.threadOf(id), ErrorCode::InvalidThread);
    require(suspendCountOf(id) > 0, ErrorCode::ThreadNotSuspended);
    return thread;
}

vm::Ref Agent::thisOf(const vm::CallFrame& frame) const {
    const std::optional<vm::Variable> first = look_.local(frame, 0, 'L');
    return first && !frame.method->access().isStatic() ? first->read().object() : vm::kNull;
}

void Agent::threadCommand(int command, In in, Out out) {
    enum Command {
        kName = 1,
        kSuspend,
        kResume,
        kStatus,
        kThreadGroup,
        kFrames,
        kFrameCount,
        kOwnedMonitors,
        kContendedMonitor,
        kSuspendCount = 12,
    };
    const uint64_t id = in.u64();
    const vm::Thread* const thread = ids_.threadOf(id);
    switch (command) {
        case kName: out.text(ids_.nameOfThread(id)); break;
        case kSuspend:
            if (thread) ++suspendCounts_[id];
            break;
        case kResume: resume(id); break;
        case kStatus: out.u32(statusOfThread(thread)).u32(suspendCountOf(id) > 0); break;
        case kThreadGroup: out.u64(ObjectIds::kThreadGroup); break;
        case kFrames: listFrames(look_.framesOf(suspendedThread(id)), in, out); break;
        case kFrameCount: out.u32(look_.framesOf(suspendedThread(id)).size()); break;
        case kOwnedMonitors: {
            const vm::ThreadId owner = suspendedThread(id).id;
            std::vector<vm::Ref> locked = look_.objects();
            std::erase_if(locked, [&](vm::Ref object) { return look_.lockOf(object).lockOwner != owner; });
            out.u32(locked.size());
            for (const vm::Ref object : locked) ids_.writeValue(out, vm::Value::of(object));
            break;
        }
        case kContendedMonitor: ids_.writeValue(out, vm::Value::of(suspendedThread(id).monitor)); break;
        case kSuspendCount: out.u32(suspendCountOf(id)); break;
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

void Agent::groupCommand(int command, Out out) {
    enum Command { kName = 1, kParent, kChildren };
    switch (command) {
        case kName: out.text("phone"); break;
        case kParent: out.u64(0); break;
        case kChildren:
            listThreads(out);
            out.u32(0);
            break;
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

void Agent::frameCommand(int command, In in, Out out) {
    enum Command { kGetValues = 1, kSetValues, kThisObject };
    const std::vector<const vm::CallFrame*> frames = look_.framesOf(suspendedThread(in.u64()));
    const uint64_t id = in.u64();
    require(id >= 1 && id <= frames.size(), ErrorCode::InvalidFrame);
    const vm::CallFrame& frame = *frames[frames.size() - id];
    if (command == kThisObject) return ids_.writeValue(out, vm::Value::of(thisOf(frame)));
    require(command == kGetValues || command == kSetValues, ErrorCode::NotImplemented);
    size_t left = in.count();
    if (command == kGetValues) out.u32(left);
    for (; left > 0; --left) {
        const size_t slot = in.u32();
        const auto tag = static_cast<char>(in.u8());
        require(slot < frame.method->info->localCount, ErrorCode::InvalidSlot);
        if (command == kSetValues) {
            require(debuggee_.writeLocal(frame, slot, ids_.readValue(in, tag)), ErrorCode::TypeMismatch);
        } else if (const std::optional<vm::Variable> local = look_.local(frame, slot, typeOfTag(tag))) {
            ids_.writeValue(out, local->read());
        } else {
            throw Refusal{ErrorCode::TypeMismatch};
        }
    }
}

}  // namespace softkey::host::jdwp
