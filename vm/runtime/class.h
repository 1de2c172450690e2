#pragma once

#include <memory>
#include <string>
#include <vector>

#include "vm/classfile/class_file.h"
#include "vm/runtime/heap.h"
#include "vm/translator/code.h"

namespace softkey::vm {

class Vm;

struct Member {
    Class* owner = nullptr;
    const MemberInfo* info = nullptr;

    AccessFlags access() const { return info->access; }
    // "a.b.C.name"
    std::string fullName() const;
};

struct Field : Member {
    uint32_t offset = 0;
    Slot* global = nullptr;
};

// A method that only returns something of its object, as getters, String.length and String.charAt do, or that does
// nothing, as Object's constructor does. Such methods are called so often that the interpreter runs them without a
// frame.
enum class Accessor : uint8_t { None, Nothing, Field, LengthOfField, CharOfField };

struct Method : Member {
    // More than any stack has room for, which sends the first call down the slow path.
    static constexpr uint32_t kUntranslated = 1 << 30;

    const Instruction* entry = nullptr;
    void (*native)(Vm& vm, const Slot* arguments, Slot* result) = nullptr;
    uint32_t registerCount = kUntranslated;
    uint32_t resultWidth = 0;
    uint32_t id = 0;
    Accessor accessor = Accessor::None;
    std::unique_ptr<Code> code;

    bool canStartThread() const {
        return access().isStatic() && (info->descriptor == "()V" || info->descriptor == "([Ljava/lang/String;)V");
    }
};

// Classes are never unloaded, and hold no guest state.
struct Class {
    // Set in the id of every array of references. An array of primitives has its ElementKind as its id.
    static constexpr ClassId kReferenceArrayBit = 0x8000;

    ClassId id = 0;
    uint32_t instanceBytes = sizeof(Header);
    // Object first, this class last.
    std::vector<Class*> lineage;
    // All of them, inherited ones too.
    std::vector<Class*> interfaces;
    Class* super = nullptr;
    AccessFlags access;
    bool isLibrary = false;
    std::string name;

    ElementKind elementKind = ElementKind::None;
    uint32_t elementBytes = 0;
    Class* elementClass = nullptr;
    Class* arrayClass = nullptr;

    std::vector<uint32_t> referenceOffsets;
    // 0 unless it has the library's `nativeHandle` or weak `referent` field.
    uint32_t nativeHandleOffset = 0;
    uint32_t referentOffset = 0;

    std::unique_ptr<ClassFile> file;
    // Each in the order of name, then descriptor.
    std::vector<Field> fields;
    std::vector<Method> methods;
    // What each constant has resolved to, by its index.
    std::vector<void*> resolved;
    Slot* mirror = nullptr;

    bool isArray() const { return elementKind != ElementKind::None; }
    bool extends(const Class& other) const {
        return other.lineage.size() <= lineage.size() && lineage[other.lineage.size() - 1] == &other;
    }
    bool isAssignableTo(const Class& other) const { return extends(other) || isAssignableByOtherRules(other); }
    bool sharesPackageWith(const Class& other) const;
    bool isVisibleToGuests() const { return access.isPublic() && !name.starts_with("softkey/"); }

    // These look in this class alone.
    Field* findField(std::string_view fieldName, std::string_view descriptor);
    Method* findMethod(std::string_view methodName, std::string_view descriptor);
    Method* initialiser();

private:
    bool isAssignableByOtherRules(const Class& other) const;
};

}  // namespace softkey::vm
