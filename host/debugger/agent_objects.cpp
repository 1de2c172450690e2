// The commands about objects and arrays.

#include "host/debugger/agent.h"
#include "vm/classfile/java_names.h"

namespace softkey::host::jdwp {

vm::Variable Agent::readFieldOf(vm::Ref object, In in) {
    const vm::Field& field = in.field();
    const vm::Class* type = look_.classOf(object);
    require(field.access().isStatic() || (type && type->extends(*field.owner)), ErrorCode::InvalidField);
    return look_.field(object, field);
}

void Agent::getFields(vm::Ref object, In in, Out out) {
    size_t left = in.count();
    for (out.u32(left); left > 0; --left) ids_.writeValue(out, readFieldOf(object, in).read());
}

void Agent::setFields(vm::Ref object, In in) {
    for (size_t left = in.count(); left > 0; --left) {
        const vm::Variable field = readFieldOf(object, in);
        debuggee_.write(field, ids_.readValue(in, field.type()));
    }
}

void Agent::describeMonitor(vm::Ref object, Out out) {
    std::vector<const vm::Thread*> waiters = look_.threads();
    std::erase_if(waiters, [object](const vm::Thread* thread) { return thread->monitor != object; });
    const vm::Header& lock = look_.lockOf(object);
    out.u64(ids_.idOfThreadNumbered(lock.lockOwner)).u32(lock.lockCount).u32(waiters.size());
    for (const vm::Thread* waiter : waiters) out.u64(ids_.idOf(*waiter));
}

vm::Debuggee::Outcome Agent::invoke(uint64_t thread, const vm::Method& method, vm::Ref receiver, In in) {
    constexpr uint32_t kNonVirtual = 2;
    require(isInThread_ && &suspendedThread(thread) == &debuggee_.current(), ErrorCode::InvalidThread);
    std::vector<vm::Value> arguments;
    if (!method.access().isStatic()) {
        const vm::Class* type = look_.classOf(receiver);
        require(type && type->isAssignableTo(*method.owner), ErrorCode::InvalidMethod);
        arguments.push_back(vm::Value::of(receiver));
    }
    const bool mayBeVirtual = !arguments.empty() && !method.access().isPrivate() && method.info->name != "<init>";
    const std::vector<std::string_view> parameters = vm::parseMethodType(method.info->descriptor).parameters;
    require(in.count() == parameters.size(), ErrorCode::IllegalArgument);
    for (const std::string_view parameter : parameters) {
        const vm::Value value = arguments.emplace_back(ids_.readValue(in, static_cast<char>(in.u8())));
        require(value.type == vm::Value::typeOf(parameter), ErrorCode::TypeMismatch);
    }
    const bool isVirtual = !(in.u32() & kNonVirtual) && mayBeVirtual;
    const std::optional<vm::Debuggee::Outcome> outcome = debuggee_.invoke(method, arguments, isVirtual);
    // It may have started a thread.
    ids_.followPhone();
    if (outcome) return *outcome;
    host_.say(vm::javaName(method.fullName()) +
              " was not called for the debugger, since it would wait or take too long");
    throw Refusal{ErrorCode::InvalidThread};
}

void Agent::writeOutcome(const vm::Debuggee::Outcome& outcome, Out out) {
    ids_.writeValue(out, outcome.result);
    ids_.writeValue(out, vm::Value::of(outcome.exception));
}

void Agent::objectCommand(int command, In in, Out out) {
    enum Command {
        kReferenceType = 1,
        kGetValues,
        kSetValues,
        kMonitorInfo = 5,
        kInvokeMethod,
        kDisableCollection,
        kEnableCollection,
        kIsCollected,
    };
    const uint64_t id = in.u64();
    require(id != 0, ErrorCode::InvalidObject);
    switch (command) {
        case kReferenceType: out.taggedType(ids_.typeOf(id)); break;
        case kGetValues: getFields(ids_.objectOf(id), in, out); break;
        case kSetValues: setFields(ids_.objectOf(id), in); break;
        case kMonitorInfo: describeMonitor(ids_.objectOf(id), out); break;
        case kInvokeMethod: {
            const uint64_t thread = in.u64();
            in.type();
            const vm::Method& method = in.method();
            writeOutcome(invoke(thread, method, ids_.objectOf(id), in), out);
            break;
        }
        // Nothing is collected while the phone stands still, and a game could tell if an object were kept after that.
        case kDisableCollection:
        case kEnableCollection: break;
        case kIsCollected: out.u8(ids_.isCollected(id)); break;
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

void Agent::arrayCommand(int command, In in, Out out) {
    enum Command { kLength = 1, kGetValues, kSetValues };
    const vm::Holder array = look_.holderOf(ids_.objectOf(in.u64()));
    require(array.isArray(), ErrorCode::InvalidArray);
    const size_t length = look_.memberCount(array);
    if (command == kLength) {
        out.u32(length);
        return;
    }
    require(command == kGetValues || command == kSetValues, ErrorCode::NotImplemented);
    const size_t first = in.u32();
    const size_t count = in.u32();
    require(first <= length, ErrorCode::InvalidIndex);
    require(count <= length - first, ErrorCode::InvalidLength);
    if (command == kGetValues) out.u8(array.type->name[1]).u32(count);
    for (size_t index = first; index < first + count; ++index) {
        const vm::Variable element = look_.member(array, index);
        if (command == kGetValues) {
            ids_.writeValue(out, element.read(), false);
            continue;
        }
        const vm::Value value = ids_.readValue(in, element.type());
        const vm::Class* type = look_.classOf(value.object());
        require(!type || type->isAssignableTo(*array.type->elementClass), ErrorCode::TypeMismatch);
        debuggee_.write(element, value);
    }
}

}  // namespace softkey::host::jdwp
