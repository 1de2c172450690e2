#pragma once

// What the bindings of javax.microedition.m3g have in common.

#include <string>

#include "jsr184/scene/object.h"
#include "vm/native/native_table.h"

namespace softkey::m3g {

using vm::Ref;
using vm::Vm;
using Floats = std::span<float>;
using OptionalFloats = std::optional<Floats>;

// javax.microedition.m3g.Transform.
struct Transform : vm::Native<Transform> {
    static constexpr const char* kTypeName = "m3g.Transform";

    void serialize(Archive& archive) override;

    Mat4 matrix = kIdentity;
};

inline const Mat4& orIdentity(const Transform* transform) {
    return transform ? transform->matrix : kIdentity;
}

// Charges the phone for some work when it ends, also by an exception.
class Meter : public Work {
public:
    explicit Meter(Vm& vm) : vm_(vm) {}
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter() { vm_.charge(Time(objects * 150 + draws * 2000 + elements * 40 + pixels * 2 + fragments / 8)); }

    Work& work() { return *this; }

private:
    Vm& vm_;
};

inline void chargeForCopying(Vm& vm, uint64_t values) {
    Meter(vm).work().pixels = values;
}

inline void chargeForElements(Vm& vm, uint64_t elements) {
    Meter(vm).work().elements = elements;
}

template <class T, class... Arguments>
void construct(Vm& vm, Ref self, Arguments... arguments) {
    T& object = vm.nativeHeap().make<T>(std::forward<Arguments>(arguments)...);
    chargeForCopying(vm, object.extraBytes());
    vm.attach(self, object);
}

template <glm::length_t kLength>
void store(const glm::vec<kLength, float>& vector, Floats array) {
    requireLength(array, kLength);
    for (int i = 0; i < kLength; ++i) array[i] = vector[i];
}

// Binds the natives of the Java class whose peers are of type T.
template <class T>
class Binder {
public:
    Binder(vm::NativeTable& table, const char* simpleName)
        : className_(std::string("javax/microedition/m3g/") + simpleName), table_(table) {}
    explicit Binder(vm::NativeTable& table) : Binder(table, typeName(T::kType)) {}

    template <class... Arguments>
    Binder& constructor() {
        return method<&construct<T, Arguments...>>("create");
    }
    template <auto kFunction>
    Binder& method(const char* name) {
        table_.in(className_.c_str()).template bind<kFunction>(name);
        return *this;
    }
    template <class Lambda>
    Binder& method(const char* name, Lambda lambda) {
        table_.in(className_.c_str()).bind(name, lambda);
        return *this;
    }
    template <auto kField>
    Binder& getter(const char* name) {
        return method<&read<kField>>(name);
    }
    // A field that takes any value.
    template <auto kField>
    Binder& field(const char* getterName, const char* setterName) {
        return getter<kField>(getterName).template method<&write<kField>>(setterName);
    }
    // A field with a rule.
    template <auto kField, auto kSetter>
    Binder& field(const char* getterName, const char* setterName) {
        return getter<kField>(getterName).template method<kSetter>(setterName);
    }
    Binder& crop() {
        return method("setCrop",
                      [](T& self, int32_t x, int32_t y, int32_t width, int32_t height) {
                          self.setCrop({x, y, width, height});
                      })
            .method("getCropX", [](T& self) -> int32_t { return self.crop.x; })
            .method("getCropY", [](T& self) -> int32_t { return self.crop.y; })
            .method("getCropWidth", [](T& self) -> int32_t { return self.crop.width; })
            .method("getCropHeight", [](T& self) -> int32_t { return self.crop.height; });
    }

private:
    template <auto kField>
    using FieldType = std::remove_cvref_t<decltype(std::declval<T&>().*kField)>;

    template <auto kField>
    static FieldType<kField> read(T& self) {
        return self.*kField;
    }
    template <auto kField>
    static void write(T& self, FieldType<kField> value) {
        self.*kField = value;
    }

    std::string className_;
    vm::NativeTable& table_;
};

}  // namespace softkey::m3g
