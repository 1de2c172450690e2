#include "vm/runtime/class_loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "vm/classfile/bytecode.h"
#include "vm/classfile/platform_names.h"
#include "vm/native/native_table.h"

namespace softkey::vm {
namespace {

constexpr size_t kMaxClassBytes = 192 << 20;
constexpr int kMaxInheritanceDepth = 200;
constexpr size_t kMaxDimensions = 255;
constexpr size_t kLongestCause = 1000;
// In the order of ElementKind, from Boolean.
constexpr std::string_view kPrimitiveLetters = "ZCFDBSIJ";
constexpr uint32_t kPrimitiveBytes[] = {1, 2, 4, 8, 1, 2, 4, 8};

// Members may share a name, yet each one's is sorted and parsed.
size_t nameBytes(const std::vector<MemberInfo>& members) {
    size_t bytes = 0;
    for (const MemberInfo& member : members) bytes += member.name.size() + member.descriptor.size();
    return bytes;
}

template <class T>
std::vector<T> sortedMembers(Class& owner, const std::vector<MemberInfo>& infos) {
    std::vector<const MemberInfo*> order;
    order.reserve(infos.size());
    for (const MemberInfo& info : infos) order.push_back(&info);
    std::sort(order.begin(), order.end(), [](const MemberInfo* a, const MemberInfo* b) {
        return std::tie(a->name, a->descriptor, a) < std::tie(b->name, b->descriptor, b);
    });
    std::vector<T> members(order.size());
    for (size_t index = 0; index < order.size(); ++index) static_cast<Member&>(members[index]) = {&owner, order[index]};
    return members;
}

}  // namespace

ClassLoader::ClassLoader(Vm& vm, Environment& environment, const NativeTable& natives, const ClassLibrary& library,
                         Globals& globals)
    : vm_(vm), environment_(environment), natives_(natives), globals_(globals), archive_(library.classes()) {
    for (size_t index = 0; index < kPrimitiveLetters.size(); ++index) {
        addArray({'[', kPrimitiveLetters[index]}, static_cast<ElementKind>(index + 1), kPrimitiveBytes[index],
                 index + 1);
    }
}

Class* ClassLoader::find(std::string_view name, Viewer viewer) {
    if (name.starts_with('[')) return findArray(name, viewer);
    Class* type = findIn(true, name);
    if (type && (viewer == Viewer::Library || type->isVisibleToGuests())) return type;
    return findIn(false, name);
}

Class& ClassLoader::load(std::string_view name, Viewer viewer) {
    if (Class* type = find(name, viewer)) return *type;
    if (name.ends_with(';')) name = name.substr(name.find('L') + 1, name.size() - name.find('L') - 2);
    if (isPlatformClass(name)) vm_.reportMissing(lastMissing_ = dotted(name));
    throw NoClassError(dotted(name));
}

Class* ClassLoader::findArray(std::string_view name, Viewer viewer) {
    const size_t dimensions = name.find_first_not_of('[');
    if (dimensions > kMaxDimensions) return nullptr;
    const std::string_view element = name.substr(dimensions);
    Class* type = nullptr;
    if (const size_t letter = kPrimitiveLetters.find(element[0]); element.size() == 1 && letter != element.npos) {
        type = byId(letter + 1);
    } else if (element.starts_with('L') && element.ends_with(';') && element[1] != '[') {
        type = find(element.substr(1, element.size() - 2), viewer);
        if (type) type = &arrayOf(*type);
    }
    for (size_t more = 1; type && more < dimensions; ++more) type = &arrayOf(*type);
    return type;
}

Class* ClassLoader::findIn(bool library, std::string_view name) {
    Outcomes& outcomes = library ? library_ : guest_;
    auto found = outcomes.find(name);
    if (found == outcomes.end()) {
        if (depth_ > kMaxInheritanceDepth) throw NoClassError(dotted(name) + ": inheritance is too deep");
        Outcome outcome;
        lastMissing_.clear();
        ++depth_;
        try {
            std::optional<Bytes> bytes = read(library, name);
            // Absence is not remembered, since a guest can ask for any number of names.
            if (!bytes) return --depth_, nullptr;
            outcomes[std::string(name)].failure.emplace("java/lang/ClassCircularityError", dotted(name));
            outcome.type = &define(library, name, std::move(*bytes));
        } catch (const JavaError& error) {
            // Each subclass adds its name.
            const std::string_view cause = std::string_view(error.what()).substr(0, kLongestCause);
            outcome.failure.emplace(error.className(), fmt::format("{} (loading {})", cause, dotted(name)));
            outcome.missing = lastMissing_;
        }
        --depth_;
        found = outcomes.insert_or_assign(std::string(name), std::move(outcome)).first;
    }
    const Outcome& outcome = found->second;
    if (!outcome.missing.empty()) vm_.reportMissing(lastMissing_ = outcome.missing);
    if (outcome.failure) throw JavaError(*outcome.failure);
    return outcome.type;
}

std::optional<Bytes> ClassLoader::read(bool library, std::string_view name) {
    if (!library) account(0);
    try {
        if (library) return archive_.read(std::string(name) + ".class");
        return environment_.readClass(toUtf8(fromModifiedUtf8(name)));
    } catch (const std::exception& error) {
        throw ClassFormatError(error.what());
    }
}

Class& ClassLoader::define(bool library, std::string_view name, Bytes bytes) {
    account(bytes.size());
    auto type = std::make_unique<Class>();
    type->file = std::make_unique<ClassFile>(std::move(bytes));
    const ClassFile& file = *type->file;
    if (file.name != name) throw NoClassError("the file holds the class " + dotted(file.name));
    type->name = name;
    type->access = file.access;
    type->isLibrary = library;
    inherit(*type);
    account(file.constantCount() * (sizeof(Constant) + sizeof(void*)) +
            (file.fields.size() + file.methods.size()) * (sizeof(MemberInfo) + sizeof(Method)) +
            (type->lineage.size() + type->interfaces.size() + type->referenceOffsets.size()) * sizeof(void*));
    account(nameBytes(file.fields) + nameBytes(file.methods));
    type->resolved.resize(file.constantCount());
    addFields(*type);
    addMethods(*type);
    Class& added = add(std::move(type), takeId(nextId_));
    if (environment_.traces("classes")) environment_.log(LogLevel::Trace, "classes", "loaded " + dotted(name));
    return added;
}

void ClassLoader::inherit(Class& type) {
    if (!type.isLibrary || type.name != "java/lang/Object") {
        Class& super = load(type.file->superName, viewerOf(type));
        if (super.access.isInterface()) throw IncompatibleClassError("it extends the interface " + dotted(super.name));
        if (super.isLibrary && super.access.isFinal()) throw VerifyError("it extends the final " + dotted(super.name));
        if (super.isArray() || (type.access.isInterface() && super.super)) throw ClassFormatError("bad superclass");
        if (super.lineage.size() > kMaxInheritanceDepth) throw NoClassError("inheritance is too deep");
        type.super = &super;
        type.lineage = super.lineage;
        type.interfaces = super.interfaces;
        type.instanceBytes = super.instanceBytes;
        type.referenceOffsets = super.referenceOffsets;
        type.nativeHandleOffset = super.nativeHandleOffset;
        type.referentOffset = super.referentOffset;
    }
    type.lineage.push_back(&type);
    const auto implement = [&](Class* face) {
        if (std::ranges::find(type.interfaces, face) != type.interfaces.end()) return;
        if (type.interfaces.size() > kMaxInheritanceDepth) throw NoClassError("it has too many interfaces");
        type.interfaces.push_back(face);
    };
    for (const std::string_view name : type.file->interfaces) {
        account(name.size());
        Class& face = load(name, viewerOf(type));
        if (!face.access.isInterface()) throw IncompatibleClassError("it implements the class " + dotted(name));
        implement(&face);
        for (Class* inherited : face.interfaces) implement(inherited);
    }
}

void ClassLoader::addFields(Class& type) {
    type.fields = sortedMembers<Field>(type, type.file->fields);
    for (Field& field : type.fields) {
        const std::string_view descriptor = field.info->descriptor;
        checkFieldType(descriptor);
        if (field.access().isStatic()) {
            field.global = globals_.add(slotsOf(descriptor), isReferenceType(descriptor));
            continue;
        }
        // Arrays keep their length where the fields of Object would be.
        if (type.access.isInterface() || !type.super) throw ClassFormatError("it may not have an instance field");
        field.offset = type.instanceBytes;
        type.instanceBytes += slotsOf(descriptor) * sizeof(Slot);
        if (type.isLibrary && field.info->name == "nativeHandle" && descriptor == "I") {
            type.nativeHandleOffset = field.offset;
        } else if (type.isLibrary && type.name == "java/lang/ref/Reference" && isReferenceType(descriptor) &&
                   !type.referentOffset) {
            type.referentOffset = field.offset;
        } else if (isReferenceType(descriptor)) {
            type.referenceOffsets.push_back(field.offset);
        }
    }
}

void ClassLoader::addMethods(Class& type) {
    type.methods = sortedMembers<Method>(type, type.file->methods);
    for (Method& method : type.methods) {
        const MemberInfo& info = *method.info;
        const auto [parameters, result] = parseMethodType(info.descriptor);
        method.resultWidth = slotsOf(result);
        if (type.isLibrary && info.access.isNative()) {
            method.native =
                natives_.find(NativeTable::keyOf(type.name, info.name, parameters, result, info.access.isStatic()));
        }
    }
}

Class& ClassLoader::add(std::unique_ptr<Class> type, ClassId id) {
    type->id = id;
    type->mirror = globals_.add(1, true);
    for (Method& method : type->methods) {
        method.id = methods_.size();
        methods_.push_back(&method);
    }
    table_[id] = type.get();
    return *classes_.emplace_back(std::move(type));
}

Class& ClassLoader::addArray(std::string name, ElementKind kind, uint32_t elementBytes, ClassId id) {
    account(sizeof(Class) + name.size());
    auto type = std::make_unique<Class>();
    type->name = std::move(name);
    type->super = &load("java/lang/Object");
    type->lineage = {type->super, type.get()};
    type->access = type->super->access;
    type->elementKind = kind;
    type->elementBytes = elementBytes;
    return add(std::move(type), id);
}

Class& ClassLoader::arrayOf(Class& element) {
    if (!element.arrayClass) {
        if (element.isArray() && element.name.find_first_not_of('[') >= kMaxDimensions) {
            throw VerifyError("an array has too many dimensions");
        }
        element.arrayClass =
            &addArray(element.isArray() ? "[" + element.name : "[L" + element.name + ";", ElementKind::Reference,
                      sizeof(Ref), takeId(nextArrayId_) | Class::kReferenceArrayBit);
        element.arrayClass->elementClass = &element;
    }
    return *element.arrayClass;
}

ClassId ClassLoader::takeId(ClassId& next) {
    if (next == Class::kReferenceArrayBit) throw OutOfMemoryError("there are too many classes");
    return next++;
}

void ClassLoader::account(size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > kMaxClassBytes) throw OutOfMemoryError("classes and their code would pass the limit of 192 MiB");
}

}  // namespace softkey::vm
