#include "vm/vm.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "vm/native/long_text.h"
#include "vm/runtime/machine.h"
#include "vm/runtime/sampler.h"

namespace softkey::vm {
namespace {

constexpr size_t kMaxMissing = 1000;

}  // namespace

Vm::Vm(Environment& environment, const NativeTable& natives, const Options& options)
    : machine_(std::make_unique<Machine>(*this, environment, natives, options)) {}

Vm::~Vm() = default;

const std::shared_ptr<const ClassLibrary>& Vm::library() const {
    return machine_->library;
}

void Vm::spawn(std::string_view className, std::string_view methodName) {
    Class& type = machine_->classes.load(slashed(className));
    Method* entry = type.findMethod(methodName, "()V");
    if (!entry) entry = type.findMethod(methodName, "([Ljava/lang/String;)V");
    if (!entry || !entry->canStartThread()) {
        throw JavaError("java/lang/NoSuchMethodError", fmt::format("{}.{}", dotted(className), methodName));
    }
    machine_->startThread(machine_->known.runEntryAndEnd).entry = entry;
}

Time Vm::nextWake() const {
    return halted() ? kNever : machine_->scheduler().nextWake();
}

int Vm::guestThreadCount() const {
    return static_cast<int>(std::ranges::count_if(machine_->scheduler().threads, [](const Thread& thread) {
        return thread.state != Thread::State::Ended && !thread.isSystem;
    }));
}

const Incidents& Vm::incidents() const {
    return machine_->state.incidents;
}

uint64_t Vm::codeReached() const {
    return machine_->codeReached;
}

Time Vm::now() const {
    return machine_->scheduler().clock.now();
}

void Vm::setDate(int64_t millisSince1970) {
    machine_->state.dateAtStart = millisSince1970 - now() / std::chrono::milliseconds(1);
}

int64_t Vm::date() const {
    return machine_->state.dateAtStart + now() / std::chrono::milliseconds(1);
}

void Vm::charge(Time cost) {
    // Work that the host asks for between slices, such as a checkpoint's, must not move the clock.
    if (!machine_->running) return;
    if (machine_->sampler) return machine_->sampler->charge(cost);
    machine_->scheduler().clock.charge(cost);
}

void Vm::park(Signal signal, Time deadline) {
    machine_->thread().signal = signal;
    machine_->scheduler().suspend(Thread::State::Parked, deadline);
    machine_->afterNative = AfterNative::Retry;
}

void Vm::signal(Signal signal) {
    machine_->scheduler().signal(signal);
}

void Vm::holdThreadUntil(Time deadline) {
    machine_->scheduler().suspend(Thread::State::Held, deadline);
    machine_->afterNative = AfterNative::Reschedule;
}

void Vm::halt() {
    machine_->state.halted = true;
    machine_->afterNative = AfterNative::Reschedule;
}

bool Vm::halted() const {
    return machine_->state.halted;
}

NativeHeap& Vm::nativeHeap() {
    return machine_->state.natives;
}

NativeObject* Vm::findState(const NativeType& type) {
    for (const auto& [each, handle] : machine_->state.roots) {
        if (each == &type) return nativeHeap().find(handle);
    }
    return nullptr;
}

NativeObject& Vm::addState(std::unique_ptr<NativeObject> object) {
    NativeObject& added = nativeHeap().adopt(std::move(object));
    machine_->state.roots.emplace_back(&added.nativeType(), NativeHeap::handleOf(added));
    return added;
}

void* Vm::findService(const void* key) {
    for (const auto& [each, service] : services_) {
        if (each == key) return service.get();
    }
    return nullptr;
}

void Vm::addService(const void* key, std::shared_ptr<void> service) {
    std::erase_if(services_, [&](const auto& entry) { return entry.first == key; });
    services_.emplace_back(key, std::move(service));
}

void Vm::throwMissingService() {
    throw IllegalStateError("this phone lacks the service that the call needs");
}

void Vm::attach(Ref peer, NativeObject& object) {
    const Class* type = machine_->classOf(peer);
    if (!type) throw NullPointerError();
    if (!type->nativeHandleOffset) throw ClassCastError(dotted(type->name) + " cannot have a native part");
    if (NativeObject* previous = attachedTo(peer); previous && previous->peer == peer) previous->peer = kNull;
    machine_->heap.at<uint32_t>(peer, type->nativeHandleOffset) = NativeHeap::handleOf(object);
    object.peer = peer;
}

NativeObject* Vm::attachedTo(Ref peer) const {
    const Class* type = machine_->classOf(peer);
    if (!type || !type->nativeHandleOffset) return nullptr;
    return machine_->state.natives.find(machine_->heap.at<uint32_t>(peer, type->nativeHandleOffset));
}

Ref Vm::peerOf(NativeObject& object) {
    if (object.peer != kNull) return object.peer;
    if (!object.peerClass()) throw std::logic_error("a native object with no peer class was returned");
    attach(machine_->newObject(machine_->classes.load(object.peerClass())), object);
    return object.peer;
}

Ref Vm::newString(std::u16string_view text) {
    const Ref value = newArray(ElementKind::Char, std::ssize(text));
    std::ranges::copy(text, machine_->heap.elements<char16_t>(value).begin());
    const Ref string = machine_->newObject(machine_->known.stringClass);
    machine_->heap.at<Ref>(string, machine_->known.stringValue) = value;
    return string;
}

Ref Vm::newString(std::string_view utf8) {
    chargeIfLong(*this, utf8.size());
    return newString(toUtf16(utf8));
}

Ref Vm::newArray(ElementKind kind, int64_t length) {
    if (kind == ElementKind::Reference) return newReferenceArray("java/lang/Object", length);
    return machine_->newArray(machine_->classes.arrayOf(kind), length);
}

Ref Vm::newReferenceArray(std::string_view elementClass, int64_t length) {
    return machine_->newArray(machine_->classes.arrayOf(machine_->classes.load(elementClass)), length);
}

std::u16string_view Vm::stringValue(Ref string) const {
    const Heap& heap = machine_->heap;
    if (heap.header(string).classId != machine_->known.stringClass.id) {
        if (string == kNull) throw NullPointerError();
        throw ClassCastError("the object is not a string");
    }
    const RawArray value = rawArray(heap.at<Ref>(string, machine_->known.stringValue), ElementKind::Char);
    return {static_cast<const char16_t*>(value.data), value.length};
}

Vm::RawArray Vm::rawArray(Ref array, ElementKind kind) const {
    const Heap& heap = machine_->heap;
    const ClassId id = heap.header(array).classId;
    if (kind == ElementKind::Reference ? !(id & Class::kReferenceArrayBit) : id != static_cast<ClassId>(kind)) {
        if (array == kNull) throw NullPointerError();
        throw ClassCastError("the object is not an array of the right type");
    }
    return {heap.elements<uint8_t>(array).data(), heap.length(array)};
}

bool Vm::isInstance(Ref object, std::string_view className) {
    return object != kNull && machine_->classOf(object)->isAssignableTo(machine_->classes.load(className));
}

Environment& Vm::environment() {
    return machine_->environment;
}

void Vm::log(LogLevel level, std::string_view category, std::string_view message) {
    if (level != LogLevel::Trace || environment().traces(category)) environment().log(level, category, message);
}

void Vm::reportMissing(const std::string& name) {
    std::vector<std::string>& missing = machine_->state.incidents.missing;
    const std::string text = toUtf8(toUtf16(name.substr(0, ClassFile::kMaxNameLength)));
    if (missing.size() == kMaxMissing || std::ranges::find(missing, text) != missing.end()) return;
    missing.push_back(text);
    log(LogLevel::Unimplemented, "missing", "the game needs " + text + ", which Softkey lacks");
}

}  // namespace softkey::vm
