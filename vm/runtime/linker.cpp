#include "vm/runtime/linker.h"

#include <fmt/core.h>

#include "vm/vm.h"

namespace softkey::vm {
namespace {

bool isVisibleFrom(const Member* member, const Class& from) {
    if (!member) return false;
    return from.isLibrary || !member->owner->isLibrary || member->access().isPublic() || member->access().isProtected();
}

Field* lookUpField(Class& type, const MemberName& member, const Class& from) {
    for (Class* each = &type; each; each = each->super) {
        if (Field* field = each->findField(member.name, member.descriptor); isVisibleFrom(field, from)) return field;
        // A class's list of interfaces starts with those of its superclass.
        for (Class* face : std::span(each->interfaces).subspan(each->super ? each->super->interfaces.size() : 0)) {
            if (Field* field = face->findField(member.name, member.descriptor); isVisibleFrom(field, from))
                return field;
        }
    }
    return nullptr;
}

// Prefers a default method to an abstract one, and a subinterface's to its parent's.
Method* lookUpInInterfaces(Class& type, std::string_view name, std::string_view descriptor) {
    Method* best = nullptr;
    for (Class* face : type.interfaces) {
        Method* method = face->findMethod(name, descriptor);
        if (!method || method->access().isStatic() || !method->access().isPublic()) continue;
        if (!best || face->isAssignableTo(*best->owner) ||
            (best->access().isAbstract() && !best->owner->isAssignableTo(*face))) {
            best = method;
        }
    }
    return best;
}

Method* lookUpMethod(Class& type, const MemberName& member, const Class& from) {
    for (Class* each = &type; each; each = each->super) {
        Method* method = each->findMethod(member.name, member.descriptor);
        if (isVisibleFrom(method, from)) return method;
        if (member.name == "<init>") return nullptr;
    }
    return lookUpInInterfaces(type, member.name, member.descriptor);
}

bool overrides(const Method& method, const Method& declared) {
    if (&method == &declared) return true;
    if (method.access().isStatic() || method.access().isPrivate()) return false;
    if (declared.owner->access.isInterface()) return method.access().isPublic() || !method.owner->isLibrary;
    return declared.access().isPublic() || declared.access().isProtected() ||
           method.owner->sharesPackageWith(*declared.owner);
}

}  // namespace

void throwWrongClass(const Class* actual, const Class& wanted) {
    if (!actual) throw NullPointerError();
    throw IncompatibleClassError(fmt::format("{} is not a {}", dotted(actual->name), dotted(wanted.name)));
}

Class& Linker::resolveClass(Class& from, unsigned index) {
    const std::string_view name = from.file->className(index);
    void*& resolved = from.resolved[index];
    if (!resolved) resolved = name == from.name ? &from : &classes_.load(name, viewerOf(from));
    return *static_cast<Class*>(resolved);
}

Field& Linker::resolveField(Class& from, unsigned index) {
    const MemberName member = from.file->member(index);
    if (from.file->constant(index).tag != ConstantTag::Field) throw ClassFormatError("a method is used as a field");
    void*& resolved = from.resolved[index];
    if (!resolved) {
        Class& named = resolveClass(from, member.classIndex);
        resolved = lookUpField(named, member, from);
        if (!resolved) reportAbsent(named, member, false);
    }
    return *static_cast<Field*>(resolved);
}

Method& Linker::resolveMethod(Class& from, unsigned index) {
    const MemberName member = from.file->member(index);
    if (from.file->constant(index).tag == ConstantTag::Field) throw ClassFormatError("a field is used as a method");
    void*& resolved = from.resolved[index];
    if (!resolved) {
        Class& named = resolveClass(from, member.classIndex);
        resolved = lookUpMethod(named, member, from);
        if (!resolved) reportAbsent(named, member, true);
    }
    return *static_cast<Method*>(resolved);
}

Method& Linker::resolveSpecial(Class& from, unsigned index) {
    Method& method = resolveMethod(from, index);
    const MemberName member = from.file->member(index);
    const Class& named = resolveClass(from, member.classIndex);
    // Old compilers name the class that declared the method, which a nearer superclass may have overridden since.
    if (member.name != "<init>" && &named != &from && from.extends(named) && !method.access().isPrivate()) {
        if (Method* nearest = lookUpMethod(*from.super, member, from)) return *nearest;
    }
    return method;
}

void Linker::reportAbsent(const Class& named, const MemberName& member, bool isMethod) {
    const auto nameIn = [&](const Class& type) {
        return fmt::format("{}.{}{}", dotted(type.name), member.name, isMethod ? member.descriptor : "");
    };
    const Class* platform = &named;
    while (!platform->isLibrary) platform = platform->super;
    if (platform == &named || (platform->super && member.name != "<init>")) vm_.reportMissing(nameIn(*platform));
    throw JavaError(isMethod ? "java/lang/NoSuchMethodError" : "java/lang/NoSuchFieldError", nameIn(named));
}

Method& Linker::select(Method& declared, Class& receiver) {
    const bool isSubtype = receiver.isAssignableTo(*declared.owner);
    if (!isSubtype && !declared.owner->access.isInterface()) throwWrongClass(&receiver, *declared.owner);
    Method* found = nullptr;
    for (Class* each = &receiver; each && !found; each = each->super) {
        found = each->findMethod(declared.info->name, declared.info->descriptor);
        if (found && !overrides(*found, declared)) found = nullptr;
    }
    if (!found) found = lookUpInInterfaces(receiver, declared.info->name, declared.info->descriptor);
    // Phones did not check interfaces. That must not open the library's hidden classes to a guest.
    if (!isSubtype && (!found || found->owner->isLibrary)) throwWrongClass(&receiver, *declared.owner);
    return found ? *found : declared;
}

}  // namespace softkey::vm
