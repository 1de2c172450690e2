#include "vm/runtime/exceptions.h"

#include <fmt/core.h>

#include "base/text.h"
#include "vm/runtime/collector.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

constexpr size_t kMaxTraceFrames = 64;
constexpr size_t kMaxReportedChars = 2000;
constexpr size_t kLargestFreeLineTable = 16 << 10;
constexpr Time kThrowCost = std::chrono::microseconds(40);
// A native may have built the thing that then did not fit.
constexpr Time kRefusalCost = std::chrono::milliseconds(2);

// Empty for anything that is not a well-made string.
std::string textOrEmpty(Machine& machine, Ref string) {
    if (machine.classOf(string) != &machine.known.stringClass) return {};
    const Ref value = machine.heap.at<Ref>(string, machine.known.stringValue);
    if (machine.classOf(value) != &machine.classes.arrayOf(ElementKind::Char)) return {};
    return toUtf8(machine.vm.stringValue(string).substr(0, kMaxReportedChars));
}

UncaughtException describe(Machine& machine, Ref throwable) {
    return {machine.vm.now(), nameOf(machine, machine.thread()), dotted(machine.classOf(throwable)->name),
            textOrEmpty(machine, machine.heap.at<Ref>(throwable, machine.known.throwableMessage)),
            describeTrace(machine, throwable)};
}

std::string headline(const UncaughtException& exception) {
    return exception.className + (exception.message.empty() ? "" : ": " + exception.message);
}

bool catches(Machine& machine, const CallFrame& frame, const Handler& handler, const Class& thrown) {
    if (handler.classIndex == 0) return true;
    // Comparing names spares loading the class, which may well be one that this handset lacks.
    const ClassFile& file = *frame.method->owner->file;
    if (handler.classIndex >= file.constantCount()) return false;
    try {
        const std::string_view name = file.className(handler.classIndex);
        return std::ranges::any_of(thrown.lineage, [&](const Class* each) { return each->name == name; });
    } catch (const ClassFormatError&) {
        machine.vm.charge(kThrowCost);
        machine.vm.log(LogLevel::GameError, "vm", "a handler names no class in " + frame.method->fullName());
        return false;
    }
}

Ref makeThrowable(Machine& machine, const JavaError& error) {
    const Class& type = machine.classes.load(error.className());
    if (!type.extends(machine.known.throwableClass)) throwWrongClass(&type, machine.known.throwableClass);
    const Ref throwable = machine.newObject(type);
    const Ref message = *error.what() ? machine.vm.newString(std::string_view(error.what())) : kNull;
    machine.heap.at<Ref>(throwable, machine.known.throwableMessage) = message;
    machine.heap.at<Ref>(throwable, machine.known.throwableTrace) = captureTrace(machine, type);
    return throwable;
}

}  // namespace

void raise(Machine& machine, const JavaError& error) {
    machine.afterNative = AfterNative::Continue;
    const bool outOfMemory = error.className() == std::string_view(kOutOfMemoryErrorClass);
    if (outOfMemory) machine.vm.charge(kRefusalCost);
    if (outOfMemory || machine.collectionIsDue()) collect(machine, outOfMemory);
    Ref throwable = kNull;
    machine.heap.useReserve(true);
    try {
        throwable = makeThrowable(machine, error);
    } catch (const JavaError& failure) {
        Incidents& incidents = machine.state.incidents;
        incidents.exceptions.push_back({machine.vm.now(), "", dotted(failure.className()), failure.what(), {}});
        ++incidents.exceptionCount;
        ++incidents.threadsKilled;
        machine.vm.log(LogLevel::GameError, "vm", "the phone stopped: " + headline(incidents.exceptions.back()));
        machine.state.halted = true;
    }
    machine.heap.useReserve(false);
    if (throwable != kNull) raise(machine, throwable);
}

void raise(Machine& machine, Ref throwable) {
    if (machine.probeHandler) machine.probeHandler->beforeThrow(throwable);
    const Class& thrown = *machine.classOf(throwable);
    Scheduler& scheduler = machine.scheduler();
    CallStack& stack = machine.thread().stack;
    scheduler.clock.charge(kThrowCost);
    if (machine.environment.traces("exceptions")) {
        machine.vm.log(LogLevel::Trace, "exceptions",
                       fmt::format("{} at {}", headline(describe(machine, throwable)),
                                   describeFrame(*stack.top->method, stack.top->site().offset)));
    }
    for (; !stack.empty(); --stack.top) {
        CallFrame& frame = *stack.top;
        const Code& code = *frame.method->code;
        for (const Handler& handler : code.handlersAt(frame.site())) {
            --scheduler.clock.budget;
            if (!catches(machine, frame, handler, thrown)) continue;
            frame.at = &code.instructions[handler.instruction];
            frame.registers[frame.method->info->localCount] = static_cast<Slot>(throwable);
            return;
        }
        if (scheduler.holds(machine.heap, frame.monitor)) scheduler.unlock(machine.heap, frame.monitor);
    }
    reportUncaught(machine, throwable);
    ++machine.state.incidents.threadsKilled;
    machine.endThread();
}

Ref captureTrace(Machine& machine, const Class& throwableClass) {
    std::span<const CallFrame> frames = machine.thread().stack.frames();
    while (!frames.empty() && frames.back().method->info->name == "<init>" &&
           throwableClass.extends(*frames.back().method->owner)) {
        frames = frames.first(frames.size() - 1);
    }
    frames = frames.last(std::min(frames.size(), kMaxTraceFrames));
    const Ref trace = machine.vm.newArray(ElementKind::Int, std::ssize(frames) * 2);
    auto out = machine.heap.elements<uint32_t>(trace).begin();
    for (size_t index = frames.size(); index-- > 0;) {
        *out++ = frames[index].method->id;
        *out++ = frames[index].site().offset;
    }
    return trace;
}

std::span<uint32_t> traceOf(Machine& machine, Ref throwable) {
    const Ref trace = machine.heap.at<Ref>(throwable, machine.known.throwableTrace);
    if (machine.classOf(trace) != &machine.classes.arrayOf(ElementKind::Int)) return {};
    const std::span<uint32_t> entries = machine.heap.elements<uint32_t>(trace);
    return entries.first(2 * std::min(entries.size() / 2, kMaxTraceFrames));
}

std::vector<std::string> describeTrace(Machine& machine, Ref throwable) {
    std::vector<std::string> lines;
    const std::span<const uint32_t> entries = traceOf(machine, throwable);
    for (size_t index = 0; index < entries.size(); index += 2) {
        const Method* method = machine.classes.methodById(entries[index]);
        if (!method || machine.known.startsThread(*method)) continue;
        if (method->info->lineTable.size() > kLargestFreeLineTable)
            machine.vm.charge(Time(method->info->lineTable.size()));
        lines.push_back(describeFrame(*method, static_cast<int>(entries[index + 1])));
    }
    return lines;
}

std::string describeFrame(const Method& method, int offset) {
    const std::string_view source = method.owner->file->sourceFile;
    const int line = method.info->lineAt(offset);
    const std::string place =
        line && !source.empty() ? fmt::format("{}:{}", source, line) : fmt::format("bytecode {}", offset);
    return toUtf8(fromModifiedUtf8(fmt::format("{}({})", method.fullName(), place)));
}

std::string nameOf(Machine& machine, const Thread& thread) {
    if (thread.object == kNull) return "main";
    return textOrEmpty(machine, machine.heap.at<Ref>(thread.object, machine.known.threadName));
}

void reportUncaught(Machine& machine, Ref throwable) {
    Incidents& incidents = machine.state.incidents;
    if (++incidents.exceptionCount > Incidents::kMaxExceptions) return;
    const UncaughtException& exception = incidents.exceptions.emplace_back(describe(machine, throwable));
    std::string text = fmt::format("uncaught in thread \"{}\": {}", exception.thread, headline(exception));
    for (const std::string& line : exception.stack) text += "\n    at " + line;
    machine.vm.log(LogLevel::GameError, "exceptions", text);
}

}  // namespace softkey::vm
