#include "host/debugger/event_request.h"

#include "vm/classfile/java_names.h"

namespace softkey::host::jdwp {
namespace {

enum Modifier : uint8_t {
    kCount = 1,
    kThreadOnly = 3,
    kClassOnly,
    kClassMatch,
    kClassExclude,
    kLocationOnly,
    kExceptionOnly,
    kFieldOnly,
    kStep,
    kInstanceOnly,
    kSourceNameMatch,
};

// A pattern may begin or end with a star.
bool matchesPattern(std::string_view text, std::string_view pattern) {
    if (pattern.starts_with('*')) return text.ends_with(pattern.substr(1));
    return pattern.ends_with('*') ? text.starts_with(pattern.substr(0, pattern.size() - 1)) : text == pattern;
}

}  // namespace

Step::Step(uint64_t threadId, const vm::Thread& thread, bool isByLine, Depth depth)
    : threadId_(threadId), threadNumber_(thread.id), isByLine_(isByLine), depth_(depth) {
    beginAt(thread);
}

void Step::beginAt(const vm::Thread& thread) {
    const vm::CallFrame& frame = *thread.stack.top;
    frameCount_ = thread.stack.frames().size();
    method_ = frame.method;
    line_ = method_->info->lineAt(frame.site().offset);
    hasLeftFrame_ = false;
}

bool Step::endsAt(const vm::Thread& thread) {
    if (thread.id != threadNumber_) return false;
    const vm::CallFrame& frame = *thread.stack.top;
    const size_t frameCount = thread.stack.frames().size();
    hasLeftFrame_ |= frameCount < frameCount_ || (frameCount == frameCount_ && frame.method != method_);
    if (frame.method->owner->isLibrary) return false;
    if (hasLeftFrame_) return true;
    if (frameCount > frameCount_) return depth_ == Depth::Into;
    if (depth_ == Depth::Out) return false;
    return !isByLine_ || line_ == 0 || method_->info->lineAt(frame.site().offset) != line_;
}

EventRequest::EventRequest(PacketReader& in, ObjectIds& ids)
    : kind(EventKind{in.u8()}), policy(SuspendPolicy{in.u8()}) {
    using enum EventKind;
    constexpr size_t kMostModifiers = 1000;
    constexpr EventKind kKinds[] = {Step,         Breakpoint,          Exception,   ThreadStart,       ThreadDeath,
                                    ClassPrepare, ClassUnload,         FieldAccess, FieldModification, MethodEntry,
                                    MethodExit,   MethodExitWithValue, VmDeath};
    require(std::ranges::count(kKinds, kind) > 0, ErrorCode::InvalidEventType);
    const size_t modifiers = in.count();
    require(policy <= SuspendPolicy::All && modifiers <= kMostModifiers, ErrorCode::IllegalArgument);
    for (size_t index = 0; index < modifiers; ++index) readModifier(in, ids);
    const bool isWatchpoint = kind == FieldAccess || kind == FieldModification;
    require((kind == Step) == step.has_value() && isWatchpoint == (field != nullptr), ErrorCode::IllegalArgument);
    require(kind != Breakpoint || location.method, ErrorCode::IllegalArgument);
}

void EventRequest::readModifier(PacketReader& in, ObjectIds& ids) {
    using Seen = const Occurrence&;
    const uint8_t modifier = in.u8();
    switch (modifier) {
        case kCount: return require(left_.emplace(in.s32()) > 0, ErrorCode::InvalidCount);
        case kThreadOnly: return filters_.push_back([id = in.u64()](Seen seen) { return seen.thread == id; });
        case kClassOnly:
            return filters_.push_back(
                [type = &in.type()](Seen seen) { return seen.type && seen.type->isAssignableTo(*type); });
        case kClassMatch:
        case kClassExclude:
            return filters_.push_back([pattern = in.text(), modifier](Seen seen) {
                return (seen.type && matchesPattern(vm::javaName(seen.type->name), pattern)) ==
                       (modifier == kClassMatch);
            });
        case kSourceNameMatch:
            return filters_.push_back([pattern = in.text()](Seen seen) {
                return seen.type && seen.type->file && matchesPattern(seen.type->file->sourceFile, pattern);
            });
        case kLocationOnly: location = in.location(); return;
        case kExceptionOnly: {
            const uint64_t type = in.u64();
            const bool wantsCaught = in.u8();
            const bool wantsUncaught = in.u8();
            return filters_.push_back([=](Seen seen) {
                const auto isWanted = [type](const vm::Class* each) { return type == 0 || each->id == type; };
                return seen.thrown && std::ranges::any_of(seen.thrown->lineage, isWanted) &&
                       (seen.isCaught ? wantsCaught : wantsUncaught);
            });
        }
        case kFieldOnly:
            in.type();
            field = &in.field();
            return;
        case kStep: {
            const uint64_t id = in.u64();
            const bool isByLine = in.u32() != 0;
            const auto depth = static_cast<Step::Depth>(std::min<uint32_t>(in.u32(), 2));
            step.emplace(id, required(ids.threadOf(id), ErrorCode::InvalidThread), isByLine, depth);
            return;
        }
        case kInstanceOnly:
            return filters_.push_back([&ids, id = in.u64()](Seen seen) { return ids.standsFor(id, seen.instance); });
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

bool EventRequest::passesFilters(const Occurrence& occurrence) const {
    return std::ranges::all_of(filters_, [&](const auto& filter) { return filter(occurrence); });
}

bool EventRequest::count() {
    return !left_ || (*left_ > 0 && --*left_ == 0);
}

}  // namespace softkey::host::jdwp
