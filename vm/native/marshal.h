#pragma once

// How each C++ type crosses to and from Java. `shape` is the type's part of a native's shape: the descriptor with
// every reference other than a primitive array written as L, and byte, short and char written as I.
//
//   int32_t, int64_t, float, double, bool, other integers, enums     the Java primitive
//   Ref                                 any object or null
//   std::u16string_view, std::string    String (std::string is UTF-8); std::u16string may be returned too
//   std::span<T>, std::span<const T>    an array, in place; span<Ref> is any array of objects
//   std::vector<T>                      returned as a new array of primitives or strings
//   T&, T*                              the NativeObject attached to a peer; only T* may be null
//   std::optional<...>                  lets a string or an array be null
//   Vm&                                 the phone; it stands for no Java argument

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <typeinfo>

#include "vm/native/java_error.h"
#include "vm/vm.h"

namespace softkey::vm {

template <class Element>
constexpr ElementKind elementKindOf() {
    using T = std::remove_const_t<Element>;
    if (std::is_same_v<T, Ref>) return ElementKind::Reference;
    if (std::is_same_v<T, bool>) return ElementKind::Boolean;
    if (std::is_same_v<T, char16_t>) return ElementKind::Char;
    if (std::is_same_v<T, float>) return ElementKind::Float;
    if (std::is_same_v<T, double>) return ElementKind::Double;
    if (sizeof(T) == 1) return ElementKind::Byte;
    if (sizeof(T) == 2) return ElementKind::Short;
    return sizeof(T) == 4 ? ElementKind::Int : ElementKind::Long;
}

constexpr const char* arrayShape(ElementKind kind) {
    constexpr const char* kShapes[] = {"", "[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J", "L"};
    return kShapes[static_cast<int>(kind)];
}

template <class T>
std::span<T> arrayOf(Vm& vm, Ref array) {
    const Vm::RawArray raw = vm.rawArray(array, elementKindOf<T>());
    return {static_cast<T*>(raw.data), raw.length};
}

template <class T>
Ref newArrayOf(Vm& vm, std::span<const T> values) {
    const Ref array = vm.newArray(elementKindOf<T>(), static_cast<int64_t>(values.size()));
    std::copy(values.begin(), values.end(), arrayOf<T>(vm, array).begin());
    return array;
}

[[noreturn]] void throwWrongPeer(Ref peer, const NativeObject* attached);

// The T attached to a peer. Raises a Java exception for null, another class, or a peer that was never constructed.
template <class T>
T& nativeOf(Vm& vm, Ref peer) {
    NativeObject* attached = vm.attachedTo(peer);
    if (attached && &typeid(*attached) == &typeid(T)) return static_cast<T&>(*attached);
    if (T* found = dynamic_cast<T*>(attached)) return *found;
    throwWrongPeer(peer, attached);
}

template <class T>
struct Marshal;

template <>
struct Marshal<void> {
    static constexpr const char* shape = "V";
};

template <>
struct Marshal<Vm> {
    static constexpr const char* shape = "";
    static constexpr int slots = 0;
    static Vm& read(Vm& vm, const Slot* /*from*/) { return vm; }
};

template <class T>
requires(std::is_integral_v<T> || std::is_enum_v<T>) && (sizeof(T) <= 4) struct Marshal<T> {
    static constexpr const char* shape = std::is_same_v<T, Ref> ? "L" : std::is_same_v<T, bool> ? "Z" : "I";
    static constexpr int slots = 1;
    static T read(Vm& /*vm*/, const Slot* from) { return static_cast<T>(*from); }
    static void write(Vm& /*vm*/, Slot* to, T value) { *to = static_cast<Slot>(value); }
};

template <class T>
requires std::is_floating_point_v<T> || std::is_same_v<T, int64_t>
struct Marshal<T> {
    static constexpr const char* shape = std::is_integral_v<T> ? "J" : sizeof(T) == 4 ? "F" : "D";
    static constexpr int slots = sizeof(T) == 4 ? 1 : 2;
    static T read(Vm& /*vm*/, const Slot* from) {
        T value;
        std::memcpy(&value, from, sizeof value);
        return value;
    }
    static void write(Vm& /*vm*/, Slot* to, T value) { std::memcpy(to, &value, sizeof value); }
};

struct ReferenceMarshal {
    static constexpr const char* shape = "L";
    static constexpr int slots = 1;
};

template <>
struct Marshal<std::u16string_view> : ReferenceMarshal {
    static std::u16string_view read(Vm& vm, const Slot* from) { return vm.stringValue(Ref{*from}); }
    static void write(Vm& vm, Slot* to, std::u16string_view text) { *to = static_cast<Slot>(vm.newString(text)); }
};

template <>
struct Marshal<std::u16string> : Marshal<std::u16string_view> {};

template <>
struct Marshal<std::string> : ReferenceMarshal {
    static std::string read(Vm& vm, const Slot* from);
    static void write(Vm& vm, Slot* to, std::string_view text) { *to = static_cast<Slot>(vm.newString(text)); }
};

template <class T>
struct Marshal<std::span<T>> : ReferenceMarshal {
    static constexpr const char* shape = arrayShape(elementKindOf<T>());
    static std::span<T> read(Vm& vm, const Slot* from) { return arrayOf<T>(vm, Ref{*from}); }
};

template <class T>
requires std::is_arithmetic_v<T>
struct Marshal<std::vector<T>> : ReferenceMarshal {
    static constexpr const char* shape = arrayShape(elementKindOf<T>());
    static void write(Vm& vm, Slot* to, const std::vector<T>& values) {
        *to = static_cast<Slot>(newArrayOf<T>(vm, values));
    }
};

template <class Char>
struct Marshal<std::vector<std::basic_string<Char>>> : ReferenceMarshal {
    static void write(Vm& vm, Slot* to, const std::vector<std::basic_string<Char>>& texts) {
        const Ref array = vm.newReferenceArray("java/lang/String", static_cast<int64_t>(texts.size()));
        std::ranges::transform(texts, arrayOf<Ref>(vm, array).begin(), [&](auto& text) { return vm.newString(text); });
        *to = static_cast<Slot>(array);
    }
};

template <class T>
struct Marshal<std::optional<T>> : ReferenceMarshal {
    static constexpr const char* shape = Marshal<T>::shape;
    static std::optional<T> read(Vm& vm, const Slot* from) {
        return *from ? std::optional<T>(Marshal<T>::read(vm, from)) : std::nullopt;
    }
    static void write(Vm& vm, Slot* to, const std::optional<T>& value) {
        *to = 0;
        if (value) Marshal<T>::write(vm, to, *value);
    }
};

template <std::derived_from<NativeObject> T>
struct Marshal<T> : ReferenceMarshal {
    static T& read(Vm& vm, const Slot* from) { return nativeOf<T>(vm, Ref{*from}); }
    static void write(Vm& vm, Slot* to, T& object) { *to = static_cast<Slot>(vm.peerOf(object)); }
};

template <class T>
struct Marshal<T*> : ReferenceMarshal {
    static T* read(Vm& vm, const Slot* from) { return *from ? &nativeOf<T>(vm, Ref{*from}) : nullptr; }
    static void write(Vm& vm, Slot* to, T* object) { *to = object ? static_cast<Slot>(vm.peerOf(*object)) : 0; }
};

}  // namespace softkey::vm
