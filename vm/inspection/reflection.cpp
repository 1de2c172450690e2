#include "vm/reflection.h"

#include <unordered_set>

#include "vm/runtime/collector.h"
#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

Initialisation::Stage stageOf(const Machine& machine, const Class& type) {
    const std::vector<Initialisation>& all = machine.state.initialisations;
    return type.id < all.size() ? all[type.id].stage : Initialisation::Stage::NotStarted;
}

size_t slotBytesOf(char type) {
    return slotsOf({&type, 1}) * sizeof(Slot);
}

}  // namespace

const std::vector<std::unique_ptr<Class>>& Reflection::classes() const {
    return machine_.classes.all();
}

const Class* Reflection::classById(uint64_t id) const {
    return id <= UINT16_MAX ? machine_.classes.byId(id) : nullptr;
}

const Method* Reflection::methodById(uint64_t id) const {
    return id <= UINT32_MAX ? machine_.classes.methodById(id) : nullptr;
}

const Class* Reflection::findGuestClass(std::string_view name) const {
    for (const auto& type : classes()) {
        if (!type->isLibrary && !type->isArray() && type->name == name) return type.get();
    }
    return nullptr;
}

const Class& Reflection::threadClass() const {
    return machine_.known.threadClass;
}

const Class& Reflection::classClass() const {
    return machine_.known.classClass;
}

bool Reflection::hasStatics(const Class& type) const {
    return stageOf(machine_, type) != Initialisation::Stage::NotStarted;
}

bool Reflection::isInitialised(const Class& type) const {
    return stageOf(machine_, type) == Initialisation::Stage::Done;
}

const Class* Reflection::classOf(Ref object) const {
    return machine_.classOf(object);
}

size_t Reflection::memberCount(Holder holder) const {
    return holder.isArray() ? machine_.heap.length(holder.object) : fieldsOf(holder).size();
}

Variable Reflection::member(Holder holder, size_t index) const {
    if (!holder.isArray()) return field(holder.object, *fieldsOf(holder)[index]);
    const uint32_t size = holder.type->elementBytes;
    return {Value::typeOf(std::string_view(holder.type->name).substr(1)),
            &machine_.heap.at<uint8_t>(holder.object, Heap::kElementsOffset + index * size), size};
}

const std::vector<const Field*>& Reflection::fieldsOf(Holder holder) const {
    const bool wantsStatics = holder.object == kNull;
    const auto [entry, isNew] = fields_[wantsStatics].try_emplace(holder.type);
    for (const Class* type = holder.type; isNew && type; type = wantsStatics ? nullptr : type->super) {
        for (const Field& each : type->fields) {
            if (each.access().isStatic() == wantsStatics) entry->second.push_back(&each);
        }
    }
    return entry->second;
}

Variable Reflection::field(Ref object, const Field& field) const {
    const char type = Value::typeOf(field.info->descriptor);
    return {type, field.global ? field.global : &machine_.heap.at<Slot>(object, field.offset), slotBytesOf(type)};
}

std::optional<std::u16string_view> Reflection::textOf(Ref object) const {
    if (classOf(object) != &machine_.known.stringClass) return std::nullopt;
    const Ref value = machine_.heap.at<Ref>(object, machine_.known.stringValue);
    if (classOf(value) != &machine_.classes.arrayOf(ElementKind::Char)) return std::nullopt;
    return machine_.vm.stringValue(object);
}

const Class* Reflection::classNamedBy(Ref object) const {
    if (classOf(object) != &classClass()) return nullptr;
    return classById(machine_.heap.at<Slot>(object, machine_.known.classId));
}

size_t Reflection::sizeOf(Ref object) const {
    const Class& type = *classOf(object);
    return type.isArray() ? Heap::arrayBytes(machine_.heap.length(object), type.elementBytes)
                          : Heap::aligned(type.instanceBytes);
}

std::vector<Ref> Reflection::objects() const {
    return findReachable(machine_).objects;
}

std::vector<NativeObject*> Reflection::nativeObjects() const {
    return findReachable(machine_).natives;
}

std::vector<Ref> Reflection::anchors() const {
    std::vector<Ref> found;
    std::vector<Ref> pending;
    std::unordered_set<Ref> seen;
    const auto reach = [&](Ref object) {
        const Class* type = classOf(object);
        if (!type || (type->isArray() && !type->elementClass) || type == &machine_.known.stringClass) return;
        if (seen.insert(object).second) (type->isLibrary || type->isArray() ? pending : found).push_back(object);
    };
    for (const auto& type : classes()) {
        if (!type->isLibrary) continue;
        for (const Field& each : type->fields) {
            if (each.global && isReferenceType(each.info->descriptor)) reach(Ref{*each.global});
        }
    }
    for (const Thread* thread : threads()) reach(thread->object);
    while (!pending.empty()) {
        const Ref object = pending.back();
        pending.pop_back();
        const Class& type = *classOf(object);
        for (const uint32_t offset : type.referenceOffsets) reach(machine_.heap.at<Ref>(object, offset));
        if (type.elementClass) std::ranges::for_each(machine_.heap.elements<Ref>(object), reach);
    }
    // The collector and states both keep objects in the order of their making.
    std::ranges::sort(found);
    return found;
}

WatchList Reflection::watch() const {
    std::erase_if(machine_.watchLists, [](const auto& each) { return each.expired(); });
    auto list = std::make_shared<std::vector<Ref>>();
    machine_.watchLists.push_back(list);
    return list;
}

std::vector<const Thread*> Reflection::threads() const {
    std::vector<const Thread*> alive;
    for (const Thread& thread : machine_.scheduler().threads) {
        if (thread.state != Thread::State::Ended) alive.push_back(&thread);
    }
    return alive;
}

std::string Reflection::nameOf(const Thread& thread) const {
    return vm::nameOf(machine_, thread);
}

std::string Reflection::stateOf(const Thread& thread) const {
    return describeState(machine_, thread);
}

std::vector<const CallFrame*> Reflection::framesOf(const Thread& thread) const {
    const std::span<const CallFrame> all = thread.stack.frames();
    std::vector<const CallFrame*> frames;
    for (size_t index = all.size(); index-- > (all.size() > 1 ? 1 : 0);) frames.push_back(&all[index]);
    return frames;
}

std::optional<Variable> Reflection::local(const CallFrame& frame, size_t slot, char type) const {
    const size_t width = slotBytesOf(type) / sizeof(Slot);
    const Method& method = *frame.method;
    if (width == 0 || slot + width > std::min<size_t>(method.info->localCount, method.registerCount))
        return std::nullopt;
    const std::span<const uint16_t> references = method.code->referencesAt(frame.site());
    for (size_t half = 0; half < width; ++half) {
        if (std::ranges::binary_search(references, slot + half) != (type == 'L')) return std::nullopt;
    }
    return Variable(type, frame.registers + slot, slotBytesOf(type));
}

const Header& Reflection::lockOf(Ref object) const {
    return machine_.heap.header(object);
}

}  // namespace softkey::vm
