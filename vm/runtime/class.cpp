#include "vm/runtime/class.h"

#include <algorithm>

namespace softkey::vm {
namespace {

template <class T>
T* findMember(std::vector<T>& members, std::string_view name, std::string_view descriptor) {
    const auto keyOf = [](const Member& member) { return std::pair(member.info->name, member.info->descriptor); };
    const std::pair key(name, descriptor);
    const auto found =
        std::partition_point(members.begin(), members.end(), [&](const Member& each) { return keyOf(each) < key; });
    return found != members.end() && keyOf(*found) == key ? &*found : nullptr;
}

std::string_view packageOf(std::string_view className) {
    return className.substr(0, className.rfind('/') + 1);
}

}  // namespace

std::string Member::fullName() const {
    return dotted(owner->name) + "." + std::string(info->name);
}

bool Class::isAssignableByOtherRules(const Class& other) const {
    if (other.access.isInterface()) return std::ranges::find(interfaces, &other) != interfaces.end();
    return elementClass && other.elementClass && elementClass->isAssignableTo(*other.elementClass);
}

bool Class::sharesPackageWith(const Class& other) const {
    return isLibrary == other.isLibrary && packageOf(name) == packageOf(other.name);
}

Field* Class::findField(std::string_view fieldName, std::string_view descriptor) {
    return findMember(fields, fieldName, descriptor);
}

Method* Class::findMethod(std::string_view methodName, std::string_view descriptor) {
    return findMember(methods, methodName, descriptor);
}

Method* Class::initialiser() {
    Method* found = findMethod("<clinit>", "()V");
    return found && found->access().isStatic() ? found : nullptr;
}

}  // namespace softkey::vm
