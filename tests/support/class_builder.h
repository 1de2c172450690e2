#pragma once

#include <map>
#include <string>

#include "base/types.h"

namespace softkey::testing {

inline Bytes operator+(Bytes left, const Bytes& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

inline Bytes u16(size_t value) {
    return {static_cast<uint8_t>(value >> 8), static_cast<uint8_t>(value)};
}

inline Bytes u32(size_t value) {
    return u16(value >> 16) + u16(value);
}

// Writes class files that no compiler would.
class ClassBuilder {
public:
    static constexpr uint16_t kPublic = 0x1;
    static constexpr uint16_t kStatic = 0x9;

    explicit ClassBuilder(std::string className, const std::string& super = "java/lang/Object")
        : name(std::move(className)), head_(u16(0x21) + type(name) + type(super) + u16(0)) {}

    // Each of these gives a constant's index.
    Bytes type(const std::string& className) { return constant(Bytes{7} + text(className)); }
    Bytes string(const std::string& value) { return constant(Bytes{8} + text(value)); }
    Bytes field(const std::string& owner, const std::string& member, const std::string& descriptor) {
        return reference(9, owner, member, descriptor);
    }
    Bytes method(const std::string& owner, const std::string& member, const std::string& descriptor) {
        return reference(10, owner, member, descriptor);
    }

    void addField(uint16_t access, const std::string& member, const std::string& descriptor) {
        fields_ = std::move(fields_) + u16(access) + text(member) + text(descriptor) + u16(0);
        ++fieldCount_;
    }
    // `handlers` has 8 bytes for each entry of the exception table.
    void addMethod(uint16_t access, const std::string& member, const std::string& descriptor, const Bytes& code,
                   const Bytes& handlers = {}) {
        constexpr int kSlots = 32;
        const Bytes body =
            u16(kSlots) + u16(kSlots) + u32(code.size()) + code + u16(handlers.size() / 8) + handlers + u16(0);
        methods_ = std::move(methods_) + u16(access) + text(member) + text(descriptor) + u16(1) + text("Code") +
                   u32(body.size()) + body;
        ++methodCount_;
    }

    Bytes build(int version = 47) const {
        return u32(0xCAFEBABE) + u32(version) + u16(indices_.size() + 1) + pool_ + head_ + u16(fieldCount_) + fields_ +
               u16(methodCount_) + methods_ + u16(0);
    }

    const std::string name;

private:
    Bytes constant(const Bytes& entry) {
        const auto [found, isNew] = indices_.emplace(std::string(entry.begin(), entry.end()), indices_.size() + 1);
        if (isNew) pool_ = std::move(pool_) + entry;
        return u16(found->second);
    }
    Bytes text(const std::string& value) {
        return constant(Bytes{1} + u16(value.size()) + Bytes(value.begin(), value.end()));
    }
    Bytes reference(uint8_t tag, const std::string& owner, const std::string& member, const std::string& descriptor) {
        return constant(Bytes{tag} + type(owner) + constant(Bytes{12} + text(member) + text(descriptor)));
    }

    std::map<std::string, size_t> indices_;
    Bytes pool_;
    Bytes head_;
    Bytes fields_;
    Bytes methods_;
    size_t fieldCount_ = 0;
    size_t methodCount_ = 0;
};

}  // namespace softkey::testing
