#include "vm/runtime/machine.h"

#include <cstring>

#include "base/text.h"
#include "vm/translator/fusion.h"
#include "vm/translator/translator.h"

namespace softkey::vm {
namespace {

using Stage = Initialisation::Stage;

constexpr size_t kMaxStackBytes = 64 << 20;
// Translation takes no virtual time, so the limit on classes bounds its total too.
constexpr size_t kTranslationStepsPerByte = 8;

template <class T>
T& required(T* member, std::string_view name, bool isStatic) {
    if (!member || member->access().isStatic() != isStatic) {
        throw IncompatibleClassError("the class library lacks " + std::string(name));
    }
    return *member;
}

uint32_t offsetOf(Class& type, std::string_view name, std::string_view descriptor) {
    return required(type.findField(name, descriptor), name, false).offset;
}

Method& methodOf(Class& type, std::string_view name, bool isStatic = false) {
    return required(type.findMethod(name, "()V"), name, isStatic);
}

void forbidReturning(Code& code, const Method& method) {
    for (Instruction& instruction : code.instructions) {
        if (instruction.op != Op::Return) continue;
        instruction.op = Op::Fail;
        instruction.x = static_cast<int32_t>(code.failures.size());
    }
    code.failures.push_back(VerifyError(method.fullName() + " may not return"));
}

}  // namespace

KnownMembers::KnownMembers(ClassLoader& classes)
    : stringClass(classes.load("java/lang/String")),
      classClass(classes.load("java/lang/Class")),
      threadClass(classes.load("java/lang/Thread")),
      throwableClass(classes.load("java/lang/Throwable")),
      stringValue(offsetOf(stringClass, "value", "[C")),
      classId(offsetOf(classClass, "id", "I")),
      threadName(offsetOf(threadClass, "name", "Ljava/lang/String;")),
      threadPriority(offsetOf(threadClass, "priority", "I")),
      threadSystem(offsetOf(threadClass, "system", "Z")),
      throwableMessage(offsetOf(throwableClass, "message", "Ljava/lang/String;")),
      throwableTrace(offsetOf(throwableClass, "trace", "[I")),
      initialiseThenRetry(methodOf(classClass, "initialiseThenRetry")),
      runAndEnd(methodOf(threadClass, "runAndEnd")),
      runEntryAndEnd(methodOf(threadClass, "runEntryAndEnd", true)) {}

Machine::Machine(Vm& owner, Environment& world, const NativeTable& natives, const Options& chosen)
    : vm(owner),
      environment(world),
      options(chosen),
      library(chosen.library ? chosen.library : ClassLibrary::builtIn()),
      heap(chosen.stressCollector),
      state(chosen.bytecodeCost),
      classes(owner, world, natives, *library, globals),
      linker(owner, classes),
      known(classes) {}

const Class& Machine::require(Ref object, const Class& wanted) const {
    const Class* type = classOf(object);
    if (!type || !type->extends(wanted)) throwWrongClass(type, wanted);
    return *type;
}

Ref Machine::newArray(const Class& type, int64_t length) {
    if (length < 0) throw JavaError("java/lang/NegativeArraySizeException", std::to_string(length));
    const uint64_t bytes = Heap::arrayBytes(std::min<int64_t>(length, UINT32_MAX), type.elementBytes);
    const Ref array = heap.allocate(type.id, bytes);
    heap.length(array) = length;
    return array;
}

Ref Machine::newMultiArray(const Class& type, std::span<const Slot> lengths) {
    for (const Slot length : lengths) {
        if (static_cast<int32_t>(length) < 0) return newArray(type, static_cast<int32_t>(length));
    }
    const Ref array = newArray(type, lengths[0]);
    if (lengths.size() == 1) return array;
    for (Ref& element : heap.elements<Ref>(array)) {
        element = newMultiArray(*type.elementClass, lengths.subspan(1));
    }
    return array;
}

Ref Machine::mirrorOf(const Class& type) {
    if (!*type.mirror) {
        const Ref mirror = newObject(known.classClass);
        heap.at<Slot>(mirror, known.classId) = type.id;
        *type.mirror = static_cast<Slot>(mirror);
    }
    return Ref{*type.mirror};
}

Class& Machine::classNamedBy(Ref mirror) const {
    require(mirror, known.classClass);
    Class* type = classes.byId(heap.at<Slot>(mirror, known.classId));
    if (!type) throw IllegalStateError("the object was not constructed");
    return *type;
}

Slot* Machine::internSlotOf(Class& from, unsigned constantIndex) {
    const std::string_view text = from.file->string(constantIndex);
    // By the text's own constant, which any number of others may name.
    void*& resolved = from.resolved[from.file->constant(constantIndex).first];
    if (!resolved) resolved = globals.internSlot(fromModifiedUtf8(text));
    auto* slot = static_cast<Slot*>(resolved);
    if (!*slot) *slot = static_cast<Slot>(vm.newString(fromModifiedUtf8(text)));
    return slot;
}

void Machine::prepare(Method& method) {
    const auto name = [&] { return method.fullName() + std::string(method.info->descriptor); };
    if (method.access().isAbstract()) throw JavaError("java/lang/AbstractMethodError", name());
    if (method.access().isNative()) {
        if (method.owner->isLibrary) vm.reportMissing(name());
        throw JavaError("java/lang/UnsatisfiedLinkError", name());
    }
    classes.account(0);
    auto code = std::make_unique<Code>(translate(*method.owner->file, *method.info, Probes{probeHandler != nullptr}));
    if (known.startsThread(method) || &method == &known.initialiseThenRetry) forbidReturning(*code, method);
    classes.account(code->bytes() + code->work / kTranslationStepsPerByte);
    fuseAll(code->instructions);
    if (code->instructions[0].op == Op::Return) method.accessor = Accessor::Nothing;
    method.entry = code->instructions.data();
    method.registerCount = code->registerCount;
    method.code = std::move(code);
    codeReached += !method.owner->isLibrary;
}

CallFrame& Machine::pushFrame(Thread& onto, Method& method, size_t offset) {
    if (!method.code) prepare(method);
    const size_t used = onto.stack.hasRoom(method, offset) ? 0 : scheduler().stackBytes();
    return onto.stack.push(method, offset, kMaxStackBytes - std::min(used, kMaxStackBytes));
}

Thread& Machine::startThread(Method& method) {
    Thread& started = scheduler().add();
    try {
        pushFrame(started, method, 0);
    } catch (const JavaError&) {
        scheduler().end(started);
        throw;
    }
    return started;
}

void Machine::endThread() {
    scheduler().end(thread());
    scheduler().signal(kThreadEnded);
}

Initialisation& Machine::initialisationOf(const Class& type) {
    if (type.id >= state.initialisations.size()) state.initialisations.resize(type.id + 1);
    return state.initialisations[type.id];
}

bool Machine::initialiseWithoutCode(Class& type) {
    if (initialisationOf(type).stage != Stage::NotStarted) return initialisationOf(type).stage == Stage::Done;
    if (type.initialiser() || (type.super && !initialiseWithoutCode(*type.super))) return false;
    setConstantStatics(type);
    initialisationOf(type).stage = Stage::Done;
    return true;
}

bool Machine::ensureInitialised(Class& type) {
    if (initialiseWithoutCode(type)) return true;
    const Initialisation progress = initialisationOf(type);
    if (progress.stage == Stage::Running && progress.thread == thread().id) return true;
    const Ref mirror = mirrorOf(type);
    const uint32_t aboveCaller = thread().stack.top->method->registerCount;
    pushFrame(thread(), known.initialiseThenRetry, aboveCaller).registers[0] = static_cast<Slot>(mirror);
    return false;
}

bool Machine::wasPushedToInitialise(const CallFrame& frame) const {
    const CallFrame& caller = *(&frame - 1);
    return frame.method == &known.initialiseThenRetry &&
           frame.registers == caller.registers + caller.method->registerCount;
}

void Machine::setConstantStatics(Class& type) {
    for (const Field& field : type.fields) {
        if (!field.global || !field.info->constantValue) continue;
        if (isReferenceType(field.info->descriptor)) {
            *field.global = *internSlotOf(type, field.info->constantValue);
            continue;
        }
        const uint64_t bits = type.file->constant(field.info->constantValue).bits;
        if (slotsOf(field.info->descriptor) == 2) {
            std::memcpy(field.global, &bits, sizeof bits);
        } else {
            *field.global = static_cast<Slot>(bits);
        }
    }
}

}  // namespace softkey::vm
