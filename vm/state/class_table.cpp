#include "vm/state/class_table.h"

namespace softkey::vm {
namespace {

// Of two fields with one name and descriptor, code can reach only the first.
std::vector<Field*> ownFields(Class& type, bool areStatic) {
    std::vector<Field*> fields;
    for (Field& field : type.fields) {
        const bool isReachable = type.findField(field.info->name, field.info->descriptor) == &field;
        if (isReachable && field.access().isStatic() == areStatic) fields.push_back(&field);
    }
    return fields;
}

// A JAR may have a class with the name of one that the library hides.
bool comesFromLibrary(const Class& type) {
    return type.elementClass ? comesFromLibrary(*type.elementClass) : type.isLibrary;
}

}  // namespace

void ClassTable::serialize() {
    uint32_t number = 0;
    archive_.list("classes", entries_, [&](Entry& entry) {
        serializeName(entry.type);
        const std::vector<Field*> fields = serializeFields("fields", *entry.type, false);
        if (!archive_.isLoading()) return;
        const Class* super = entry.type->super;
        archive_.require(!numbersByClassId_[entry.type->id], "it is there twice");
        archive_.require(!super || numbersByClassId_[super->id], "its superclass does not come before it");
        numbersByClassId_[entry.type->id] = ++number;
        layOut(entry, fields);
    });
    archive_.list("methods", methods_, [this](Method*& method) { serializeMethod(method); });
}

void ClassTable::serializeName(Class*& type) {
    std::string name = type ? type->name : "";
    bool isLibrary = type && comesFromLibrary(*type);
    archive_("name", name);
    archive_("library", isLibrary);
    if (!type) type = machine_.classes.find(name, isLibrary ? Viewer::Library : Viewer::Guest);
    archive_.require(type != nullptr, "there is no such class");
}

void ClassTable::serializeMethod(Method*& method) {
    Class* owner = method ? method->owner : nullptr;
    std::string name(method ? method->info->name : "");
    std::string descriptor(method ? method->info->descriptor : "");
    serialize("class", owner);
    archive_("name", name);
    archive_("descriptor", descriptor);
    if (!method && owner) method = owner->findMethod(name, descriptor);
    archive_.require(method != nullptr, "there is no such method");
}

std::vector<Field*> ClassTable::serializeFields(const char* tag, Class& type, bool areStatic) {
    std::vector<Field*> fields = archive_.isLoading() ? std::vector<Field*>() : ownFields(type, areStatic);
    archive_.list(tag, fields, [&](Field*& field) {
        std::pair<std::string, std::string> names;
        if (field) names = {std::string(field->info->name), std::string(field->info->descriptor)};
        archive_.value(names);
        field = type.findField(names.first, names.second);
        archive_.require(field && field->access().isStatic() == areStatic, "there is no such field");
    });
    return fields;
}

void ClassTable::layOut(Entry& entry, const std::vector<Field*>& fields) {
    const Class& type = *entry.type;
    if (type.super) entry.words = wordsOf(numbersByClassId_[type.super->id]);
    for (const Field* field : fields) {
        using enum Word::Meaning;
        Word::Meaning meaning = isReferenceType(field->info->descriptor) ? Object : Number;
        if (field->offset == type.nativeHandleOffset) meaning = NativeObject;
        if (&type == &machine_.known.classClass && field->offset == machine_.known.classId) meaning = Class;
        entry.words.push_back({field->offset, meaning});
        if (slotsOf(field->info->descriptor) == 2)
            entry.words.push_back({field->offset + uint32_t{sizeof(Slot)}, Number});
    }
    archive_.reserve(entry.words.size() * sizeof(Word));
}

uint32_t ClassTable::numberOf(Class* type) {
    if (!type) return 0;
    if (numbersByClassId_[type->id] == 0) {
        numberOf(type->super);
        layOut(entries_.emplace_back(Entry{type}), ownFields(*type, false));
        numbersByClassId_[type->id] = entries_.size();
    }
    return numbersByClassId_[type->id];
}

uint32_t ClassTable::numberOf(Method* method) {
    if (!method) return 0;
    numberOf(method->owner);
    const auto [found, isNew] = methodNumbers_.emplace(method, methods_.size() + 1);
    if (isNew) methods_.push_back(method);
    return found->second;
}

Class* ClassTable::classNumbered(uint32_t number) const {
    archive_.require(number <= entries_.size(), "it names a class that is not listed");
    return number ? entries_[number - 1].type : nullptr;
}

Method* ClassTable::methodNumbered(uint32_t number) const {
    archive_.require(number <= methods_.size(), "it names a method that is not listed");
    return number ? methods_[number - 1] : nullptr;
}

void ClassTable::serialize(const char* tag, Class*& type) {
    uint32_t number = archive_.isLoading() ? 0 : numberOf(type);
    archive_(tag, number);
    type = classNumbered(number);
}

void ClassTable::serialize(const char* tag, Method*& method) {
    uint32_t number = archive_.isLoading() ? 0 : numberOf(method);
    archive_(tag, number);
    method = methodNumbered(number);
}

}  // namespace softkey::vm
