#pragma once

#include <map>
#include <optional>

#include "vm/class_library.h"
#include "vm/runtime/class.h"
#include "vm/runtime/globals.h"

namespace softkey::vm {

class Environment;
class NativeTable;

SOFTKEY_JAVA_ERROR(NoClassError, "java/lang/NoClassDefFoundError");
SOFTKEY_JAVA_ERROR(IncompatibleClassError, "java/lang/IncompatibleClassChangeError");

// Whose code asks for a class. The library sees everything. A guest sees the library's public face, then its own JAR.
enum class Viewer { Library, Guest };

inline Viewer viewerOf(const Class& type) {
    return type.isLibrary ? Viewer::Library : Viewer::Guest;
}

// Loads classes on first use, and lays out their fields.
class ClassLoader {
public:
    ClassLoader(Vm& vm, Environment& environment, const NativeTable& natives, const ClassLibrary& library,
                Globals& globals);

    // Null if there is no such class. One that exists but cannot be loaded is a JavaError.
    Class* find(std::string_view name, Viewer viewer);
    // Absence is a NoClassDefFoundError, and is reported if the name is a platform's.
    Class& load(std::string_view name, Viewer viewer = Viewer::Library);
    Class& arrayOf(Class& element);
    Class& arrayOf(ElementKind kind) const { return *byId(static_cast<ClassId>(kind)); }

    const std::vector<std::unique_ptr<Class>>& all() const { return classes_; }
    Class* byId(ClassId id) const { return table_[id]; }
    Method* methodById(uint32_t id) const { return id < methods_.size() ? methods_[id] : nullptr; }

    // Counts memory taken by classes and their code. Throws OutOfMemoryError past the limit.
    void account(size_t bytes);

private:
    struct Outcome {
        Class* type = nullptr;
        std::optional<JavaError> failure;
        // The absent platform class, if that was the cause.
        std::string missing;
    };
    using Outcomes = std::map<std::string, Outcome, std::less<>>;

    Class* findIn(bool library, std::string_view name);
    Class* findArray(std::string_view name, Viewer viewer);
    std::optional<Bytes> read(bool library, std::string_view name);
    Class& define(bool library, std::string_view name, Bytes bytes);
    void inherit(Class& type);
    void addFields(Class& type);
    void addMethods(Class& type);
    Class& add(std::unique_ptr<Class> type, ClassId id);
    Class& addArray(std::string name, ElementKind kind, uint32_t elementBytes, ClassId id);
    ClassId takeId(ClassId& next);

    Vm& vm_;
    Environment& environment_;
    const NativeTable& natives_;
    Globals& globals_;
    const ZipArchive& archive_;
    Outcomes library_;
    Outcomes guest_;
    std::vector<std::unique_ptr<Class>> classes_;
    ZeroedMemory<Class*> table_{size_t{UINT16_MAX} + 1};
    std::vector<Method*> methods_;
    ClassId nextId_ = static_cast<ClassId>(ElementKind::Reference) + 1;
    ClassId nextArrayId_ = 0;
    std::string lastMissing_;
    int depth_ = 0;
    size_t bytes_ = 0;
};

}  // namespace softkey::vm
