#include "host/debugger/object_ids.h"

#include <utility>

namespace softkey::host::jdwp {

ObjectIds::ObjectIds(vm::Debuggee& debuggee) : debuggee_(debuggee), look_(debuggee.look()), objects_(look_.watch()) {
    objects_->push_back(vm::kNull);
    followPhone();
}

ObjectIds::ThreadChanges ObjectIds::followPhone() {
    if (!ids_.empty()) ids_ = {};
    ThreadChanges changes;
    std::map<vm::ThreadId, uint64_t> before = std::exchange(threads_, {});
    for (const vm::Thread* thread : look_.threads()) {
        const auto known = before.find(thread->id);
        // A thread may take the number of one that has ended. A restore leaves every object null.
        const vm::Ref had = known == before.end() ? vm::kNull : (*objects_)[known->second];
        if (known != before.end() && (had == vm::kNull || had == thread->object)) {
            (*objects_)[known->second] = thread->object;
            threads_.insert(before.extract(known));
            continue;
        }
        const auto seen = thread->object == vm::kNull ? objects_->end() : std::ranges::find(*objects_, thread->object);
        const uint64_t id = seen - objects_->begin();
        if (seen == objects_->end()) objects_->push_back(thread->object);
        everThreads_.insert(changes.started.emplace_back(threads_[thread->id] = id));
    }
    for (const auto& [number, id] : before) changes.ended.push_back(id);
    return changes;
}

uint64_t ObjectIds::add(vm::Ref object) {
    constexpr size_t kMostIds = 4 << 20;
    require(objects_->size() < kMostIds, ErrorCode::OutOfMemory);
    objects_->push_back(object);
    return objects_->size() - 1;
}

uint64_t ObjectIds::idOf(vm::Ref object) {
    if (object == vm::kNull) return 0;
    if (const vm::Class* type = look_.classNamedBy(object)) return idOf(*type);
    if (ids_.empty()) {
        for (uint64_t id = 0; id < objects_->size(); ++id) ids_.emplace((*objects_)[id], id);
    }
    const auto found = ids_.find(object);
    return found != ids_.end() ? found->second : ids_[object] = add(object);
}

uint64_t ObjectIds::addString(std::u16string text) {
    constexpr size_t kMostStrings = 64;
    if (strings_.size() == kMostStrings) strings_.erase(strings_.begin());
    return strings_.emplace(add(vm::kNull), std::move(text)).first->first;
}

vm::Ref ObjectIds::objectOf(uint64_t id) {
    if (id == 0) return vm::kNull;
    vm::Ref object = vm::kNull;
    if (id >= kFirstClassObject) {
        object = vm::Ref{*classNamedBy(id).mirror};
    } else if (id < objects_->size()) {
        vm::Ref& entry = (*objects_)[id];
        if (entry == vm::kNull && strings_.contains(id)) {
            entry = debuggee_.newString(strings_[id]);
            ids_ = {};
        }
        object = entry;
    }
    require(object != vm::kNull, ErrorCode::InvalidObject);
    return object;
}

const vm::Class& ObjectIds::typeOf(uint64_t id) {
    if (id == kThreadGroup) return *look_.threadClass().lineage.front();
    if (id >= kFirstClassObject) return look_.classClass();
    if (everThreads_.contains(id) && (*objects_)[id] == vm::kNull) return look_.threadClass();
    return required(look_.classOf(objectOf(id)), ErrorCode::InvalidObject);
}

bool ObjectIds::isCollected(uint64_t id) const {
    return id < objects_->size() && (*objects_)[id] == vm::kNull && !strings_.contains(id) &&
           !everThreads_.contains(id);
}

bool ObjectIds::standsFor(uint64_t id, vm::Ref object) const {
    return object == vm::kNull ? id == 0 : id < objects_->size() && (*objects_)[id] == object;
}

const vm::Class& ObjectIds::classNamedBy(uint64_t id) const {
    return required(look_.classById(id - kFirstClassObject), ErrorCode::InvalidObject);
}

const vm::Thread* ObjectIds::threadOf(uint64_t id) {
    require(typeOf(id).extends(look_.threadClass()), ErrorCode::InvalidThread);
    for (const vm::Thread* thread : look_.threads()) {
        if (idOfThreadNumbered(thread->id) == id) return thread;
    }
    return nullptr;
}

std::string ObjectIds::nameOfThread(uint64_t id) {
    const vm::Thread* thread = threadOf(id);
    return thread ? look_.nameOf(*thread) : look_.nameOf({.object = (*objects_)[id]});
}

uint64_t ObjectIds::idOfThreadNumbered(vm::ThreadId number) const {
    const auto found = threads_.find(number);
    return found == threads_.end() ? 0 : found->second;
}

vm::Value ObjectIds::readValue(PacketReader& in, char tag) {
    const char type = typeOfTag(tag);
    uint64_t bits = in.number(sizeOfTag(type));
    if (type == 'L') return vm::Value::of(objectOf(bits));
    return vm::Variable(type, &bits, sizeOfTag(type)).read();
}

char ObjectIds::tagOf(vm::Ref object) const {
    const vm::Class* type = look_.classOf(object);
    if (!type) return 'L';
    if (type->isArray()) return '[';
    if (type->extends(look_.threadClass())) return 't';
    if (look_.classNamedBy(object)) return 'c';
    return look_.textOf(object) ? 's' : 'L';
}

void ObjectIds::writeValue(PacketWriter& out, vm::Value value, bool isTagged) {
    if (value.type == 'L') {
        out.u8(tagOf(value.object())).u64(idOf(value.object()));
        return;
    }
    if (isTagged) out.u8(value.type);
    out.number(value.bits, sizeOfTag(value.type));
}

}  // namespace softkey::host::jdwp
