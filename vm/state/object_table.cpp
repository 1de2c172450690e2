#include "vm/state/object_table.h"

#include "vm/runtime/exceptions.h"

namespace softkey::vm {
namespace {

using Meaning = ClassTable::Word::Meaning;

// Takes the next items of a column.
template <class T>
std::span<const T> takeItems(const Archive& archive, std::span<const T>& column, size_t count) {
    archive.require(count <= column.size(), "the objects need more than there is");
    return std::exchange(column, column.subspan(count)).first(count);
}

std::span<uint8_t> elementBytesOf(const Heap& heap, Ref array, const Class& type) {
    return {heap.elements<uint8_t>(array).data(), size_t{heap.length(array)} * type.elementBytes};
}

// The ints of a trace are a method and an offset, by turns.
template <class Renumber>
void renumberTrace(void* trace, size_t length, const Renumber& renumber) {
    for (size_t index = 0; index < length; index += 2) {
        uint8_t* const place = static_cast<uint8_t*>(trace) + index * sizeof(uint32_t);
        uint32_t method = 0;
        std::memcpy(&method, place, sizeof method);
        method = renumber(method);
        std::memcpy(place, &method, sizeof method);
    }
}

}  // namespace

ObjectTable::ObjectTable(Machine& machine, Archive& archive, ClassTable& classes)
    : machine_(machine), archive_(archive), classes_(classes) {
    if (archive.isLoading()) return;
    all_ = findReachable(machine);
    numbersByAddress_.resize(machine.heap.top() / Heap::kAlignment);
    numbersByHandle_.resize(machine.state.natives.handleLimit());
    uint32_t number = 0;
    for (const Ref object : all_.objects)
        numbersByAddress_[static_cast<uint32_t>(object) / Heap::kAlignment] = ++number;
    number = 0;
    for (const NativeObject* object : all_.natives) numbersByHandle_[NativeHeap::handleOf(*object)] = ++number;
}

void ObjectTable::Columns::serialize(Archive& archive) {
    archive("classes", classes);
    archive("hashes", hashes);
    archive("lengths", lengths);
    archive("words", words);
    archive("elements", elements);
    archive.require(hashes.size() == classes.size(), "the columns differ in length");
}

void ObjectTable::serialize() {
    serializeNativeTypes();
    archive_.group("objects", [this] {
        Columns columns = archive_.isLoading() ? Columns() : writeObjects();
        columns.serialize(archive_);
        if (archive_.isLoading()) {
            allocateObjects(columns);
            readObjects(columns);
        }
        machine_.heap.serializeUse(archive_);
    });
    archive_.group("natives", [this] {
        const size_t count = all_.natives.size();
        archive_.require(!archive_.isLoading() || archive_.isPresent(), "they are missing");
        archive_.indexed(
            count, 0, [&](size_t found) { archive_.require(found == count, "they are not as many as their types"); },
            [this](size_t index) {
                archive_("peer", all_.natives[index]->peer);
                all_.natives[index]->serialize(archive_);
            });
    });
    archive_.group("nativeUse", [this] { machine_.state.natives.serializeUse(archive_, all_.natives.size()); });
}

void ObjectTable::serializeNativeTypes() {
    archive_.list("nativeTypes", all_.natives, [this](NativeObject*& object) {
        std::string name = object ? object->nativeType().name : "";
        archive_.value(name);
        if (object) return;
        const auto type = std::ranges::find(NativeType::all(), name, &NativeType::name);
        archive_.require(type != NativeType::all().end(), "there is no such type");
        object = &machine_.state.natives.adopt((*type)->make());
    });
}

void ObjectTable::finishLoading() {
    archive_.group("natives", [this] {
        archive_.indexed(
            0, 0, [](size_t /*count*/) {}, [this](size_t index) { all_.natives[index]->checkLinks(archive_); });
    });
    uint64_t bytes = 0;
    for (const NativeObject* object : all_.natives) bytes += object->extraBytes();
    archive_.require(bytes <= 2 * NativeHeap::kLimit, "its images, scenes and sounds pass the limit");
    for (NativeObject* object : all_.natives) object->afterLoading(machine_.vm);
}

ObjectTable::Columns ObjectTable::writeObjects() {
    const Heap& heap = machine_.heap;
    const auto traces = findTraces();
    Columns columns;
    for (const Ref object : all_.objects) {
        Class& type = *machine_.classOf(object);
        columns.classes.push_back(classes_.numberOf(&type));
        columns.hashes.push_back(heap.header(object).hash);
        for (const auto [offset, meaning] : classes_.wordsOf(columns.classes.back())) {
            columns.words.push_back(toState(heap.at<uint32_t>(object, offset), meaning));
        }
        if (type.isArray()) columns.lengths.push_back(heap.length(object));
        if (type.elementClass) {
            for (const Ref element : heap.elements<Ref>(object)) columns.words.push_back(numberOf(element));
        } else if (type.isArray()) {
            const std::span<uint8_t> bytes = elementBytesOf(heap, object, type);
            columns.elements.insert(columns.elements.end(), bytes.begin(), bytes.end());
            if (const auto trace = traces.find(bytes.data()); trace != traces.end()) {
                renumberTrace(std::span(columns.elements).last(bytes.size()).data(), trace->second,
                              [this](uint32_t id) { return classes_.numberOf(machine_.classes.methodById(id)); });
            }
        }
    }
    return columns;
}

void ObjectTable::allocateObjects(const Columns& columns) {
    std::span<const uint32_t> lengths = columns.lengths;
    // A heap that was full may have gone into its reserve.
    machine_.heap.useReserve(true);
    for (const uint32_t number : columns.classes) {
        const Class* type = classes_.classNumbered(number);
        if (!type) archive_.refuse("an object has no class");
        const Ref object =
            type->isArray() ? machine_.newArray(*type, takeItems(archive_, lengths, 1)[0]) : machine_.newObject(*type);
        machine_.heap.header(object).hash = columns.hashes[all_.objects.size()];
        all_.objects.push_back(object);
    }
    machine_.heap.useReserve(false);
}

void ObjectTable::readObjects(const Columns& columns) {
    const Heap& heap = machine_.heap;
    std::span<const uint32_t> words = columns.words;
    ByteView elements = columns.elements;
    for (size_t index = 0; index < all_.objects.size(); ++index) {
        const Ref object = all_.objects[index];
        const Class& type = *machine_.classOf(object);
        for (const auto [offset, meaning] : classes_.wordsOf(columns.classes[index])) {
            heap.at<uint32_t>(object, offset) = fromState(takeItems(archive_, words, 1)[0], meaning);
        }
        if (type.elementClass) {
            for (Ref& element : heap.elements<Ref>(object)) element = objectNumbered(takeItems(archive_, words, 1)[0]);
        } else if (type.isArray()) {
            const std::span<uint8_t> bytes = elementBytesOf(heap, object, type);
            std::ranges::copy(takeItems(archive_, elements, bytes.size()), bytes.begin());
        }
    }
    archive_.require(words.empty() && elements.empty(), "the objects need less than there is");
    for (const auto& [trace, length] : findTraces()) {
        renumberTrace(trace, length, [this](uint32_t number) {
            const Method* method = classes_.methodNumbered(number);
            return method ? method->id : UINT32_MAX;
        });
    }
}

uint32_t ObjectTable::toState(uint32_t word, Meaning meaning) {
    switch (meaning) {
        case Meaning::Object: return numberOf(Ref{word});
        case Meaning::NativeObject: return word < numbersByHandle_.size() ? numbersByHandle_[word] : 0;
        case Meaning::Class: return classes_.numberOf(machine_.classes.byId(word));
        default: return word;
    }
}

uint32_t ObjectTable::fromState(uint32_t word, Meaning meaning) const {
    if (word == 0) return 0;
    switch (meaning) {
        case Meaning::Object: return static_cast<uint32_t>(objectNumbered(word));
        case Meaning::NativeObject: return NativeHeap::handleOf(*nativeNumbered(word));
        case Meaning::Class: return classes_.classNumbered(word)->id;
        default: return word;
    }
}

// An exception's trace is an int array that holds the ids of methods, which are not the same in another run.
std::map<void*, size_t> ObjectTable::findTraces() const {
    std::map<void*, size_t> traces;
    for (const Ref object : all_.objects) {
        if (!machine_.classOf(object)->extends(machine_.known.throwableClass)) continue;
        const std::span<uint32_t> trace = traceOf(machine_, object);
        traces.emplace(trace.data(), trace.size());
    }
    return traces;
}

Ref ObjectTable::objectNumbered(uint32_t number) const {
    archive_.require(number <= all_.objects.size(), "it names an object that is not there");
    return number ? all_.objects[number - 1] : kNull;
}

NativeObject* ObjectTable::nativeNumbered(uint32_t number) const {
    archive_.require(number <= all_.natives.size(), "it names a native object that is not there");
    return number ? all_.natives[number - 1] : nullptr;
}

void ObjectTable::serialize(Archive& archive, Ref& object) {
    uint32_t number = archive.isLoading() ? 0 : numberOf(object);
    archive.require(archive.isLoading() || number || object == kNull, "trace() does not visit this link");
    archive.value(number);
    object = objectNumbered(number);
}

NativeObject* ObjectTable::serialize(Archive& archive, NativeObject* object) {
    uint32_t number = archive.isLoading() || !object ? 0 : numbersByHandle_[NativeHeap::handleOf(*object)];
    archive.require(archive.isLoading() || number || !object, "trace() does not visit this link");
    archive.value(number);
    return nativeNumbered(number);
}

}  // namespace softkey::vm
