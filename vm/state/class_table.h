#pragma once

#include <deque>
#include <unordered_map>

#include "base/archive/archive.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {

// The classes and methods that a state mentions, by name. Everything else in it gives them by their number here, from
// 1, with 0 for none. Saving adds them as they come up, so serialize() comes first when loading, and last when saving.
class ClassTable {
public:
    // One 32-bit part of a field.
    struct Word {
        enum class Meaning { Number, Object, NativeObject, Class };

        uint32_t offset;
        Meaning meaning;
    };

    ClassTable(Machine& machine, Archive& archive) : machine_(machine), archive_(archive) {}

    void serialize();

    uint32_t numberOf(Class* type);
    uint32_t numberOf(Method* method);
    Class* classNumbered(uint32_t number) const;
    Method* methodNumbered(uint32_t number) const;
    // The words of an instance, in the order in which the state has them.
    const std::vector<Word>& wordsOf(uint32_t number) const { return entries_[number - 1].words; }

    void serialize(const char* tag, Class*& type);
    void serialize(const char* tag, Method*& method);
    // Takes the list of the class's own static or instance fields.
    std::vector<Field*> serializeFields(const char* tag, Class& type, bool areStatic);

private:
    struct Entry {
        Class* type = nullptr;
        std::vector<Word> words;
    };

    void serializeName(Class*& type);
    void serializeMethod(Method*& method);
    void layOut(Entry& entry, const std::vector<Field*>& fields);

    Machine& machine_;
    Archive& archive_;
    // A class comes after its superclass.
    std::deque<Entry> entries_;
    std::vector<uint32_t> numbersByClassId_ = std::vector<uint32_t>(size_t{UINT16_MAX} + 1);
    std::vector<Method*> methods_;
    std::unordered_map<const Method*, uint32_t> methodNumbers_;
};

}  // namespace softkey::vm
