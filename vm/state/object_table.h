#pragma once

#include <map>

#include "vm/native/links.h"
#include "vm/runtime/collector.h"
#include "vm/state/class_table.h"

namespace softkey::vm {

// The Java and native objects of a state. Everything in it gives them by their number here, from 1, with 0 for null.
class ObjectTable final : public Links {
public:
    // When saving, it numbers what the guest can reach.
    ObjectTable(Machine& machine, Archive& archive, ClassTable& classes);

    // The Java objects, then the native ones, and so all links between them. Loaded ones can then be named.
    void serialize();
    // Runs the later rounds of loading, once the rest of the phone is there.
    void finishLoading();

    uint32_t numberOf(Ref object) const { return numbersByAddress_[static_cast<uint32_t>(object) / Heap::kAlignment]; }
    Ref objectNumbered(uint32_t number) const;
    const std::vector<Ref>& objects() const { return all_.objects; }

    Vm& vm() override { return machine_.vm; }
    void serialize(Archive& archive, Ref& object) override;
    NativeObject* serialize(Archive& archive, NativeObject* object) override;

private:
    // The Java objects, column by column.
    struct Columns {
        // These two have an item for each object.
        std::vector<uint32_t> classes;
        std::vector<uint16_t> hashes;
        // One for each array.
        std::vector<uint32_t> lengths;
        // The fields of instances, and the elements of arrays of references.
        std::vector<uint32_t> words;
        // The elements of other arrays.
        Bytes elements;

        void serialize(Archive& archive);
    };

    void serializeNativeTypes();
    Columns writeObjects();
    void allocateObjects(const Columns& columns);
    void readObjects(const Columns& columns);
    uint32_t toState(uint32_t word, ClassTable::Word::Meaning meaning);
    uint32_t fromState(uint32_t word, ClassTable::Word::Meaning meaning) const;
    NativeObject* nativeNumbered(uint32_t number) const;
    // The elements of each trace, and how many of them count.
    std::map<void*, size_t> findTraces() const;

    Machine& machine_;
    Archive& archive_;
    ClassTable& classes_;
    Reachable all_;
    // These two are filled only for saving.
    std::vector<uint32_t> numbersByAddress_;
    std::vector<uint32_t> numbersByHandle_;
};

}  // namespace softkey::vm
