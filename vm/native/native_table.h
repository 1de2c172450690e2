#pragma once

// Binds Java's native methods to C++:
//
//     natives.in("javax/microedition/m3g/Fog")
//         .bind<&Fog::setDensity>("setDensity")
//         .bind("create", [](Vm& vm, Ref self) { vm.attach(self, vm.nativeHeap().make<Fog>()); });
//
// The C++ parameters are the receiver (unless the method is static), then the Java ones; marshal.h lists the types.
// They also tell overloads apart, so no descriptor is written.

#include <array>
#include <functional>
#include <tuple>
#include <unordered_map>

#include "vm/native/marshal.h"

namespace softkey::vm {

using NativeFunction = void (*)(Vm& vm, const Slot* arguments, Slot* result);

namespace detail {

template <class T>
using MarshalOf = Marshal<std::remove_cvref_t<T>>;

template <class Result, class... Parameters>
struct Signature {
    static constexpr std::array<const char*, sizeof...(Parameters) + 2> kShape{MarshalOf<Parameters>::shape..., ")",
                                                                               MarshalOf<Result>::shape};

    static constexpr int offsetOf(size_t parameter) {
        constexpr int kSlots[] = {MarshalOf<Parameters>::slots..., 0};
        int offset = 0;
        for (size_t i = 0; i < parameter; ++i) offset += kSlots[i];
        return offset;
    }

    template <auto kFunction, size_t... kIndex>
    static void call(Vm& vm, [[maybe_unused]] const Slot* arguments, [[maybe_unused]] Slot* result,
                     std::index_sequence<kIndex...> /*indices*/) {
        if constexpr (std::is_void_v<Result>) {
            std::invoke(kFunction, MarshalOf<Parameters>::read(vm, arguments + kOffset<kIndex>)...);
        } else {
            MarshalOf<Result>::write(
                vm, result, std::invoke(kFunction, MarshalOf<Parameters>::read(vm, arguments + kOffset<kIndex>)...));
        }
        static_cast<void>(vm);
    }

    template <auto kFunction>
    static void thunk(Vm& vm, const Slot* arguments, Slot* result) {
        call<kFunction>(vm, arguments, result, std::index_sequence_for<Parameters...>{});
    }

    template <size_t kIndex>
    static constexpr int kOffset = offsetOf(kIndex);
};

template <class R, class... P>
Signature<R, P...> signatureOf(R (*)(P...));
template <class R, class C, class... P>
Signature<R, C&, P...> signatureOf(R (C::*)(P...));
template <class R, class C, class... P>
Signature<R, C&, P...> signatureOf(R (C::*)(P...) const);
// A data member is a getter.
template <class R, class C>
requires(!std::is_function_v<R>) Signature<R, C&> signatureOf(R C::*);

}  // namespace detail

class NativeTable {
public:
    class ClassBinder {
    public:
        ClassBinder(NativeTable& table, const char* className) : table_(table), className_(className) {}

        // Takes a function, a member function or a data member.
        template <auto kFunction>
        ClassBinder& bind(const char* methodName) {
            using Signature = decltype(detail::signatureOf(kFunction));
            table_.add(className_, methodName, Signature::kShape, &Signature::template thunk<kFunction>);
            return *this;
        }
        // Takes a lambda that captures nothing.
        template <class Lambda>
        ClassBinder& bind(const char* methodName, Lambda /*lambda*/) {
            using Signature = decltype(detail::signatureOf(+Lambda{}));
            table_.add(className_, methodName, Signature::kShape, &Signature::template thunk<Lambda{}>);
            return *this;
        }

    private:
        NativeTable& table_;
        const char* className_;
    };

    ClassBinder in(const char* className) { return {*this, className}; }

    // A key reads "class.method(shape)result".
    static std::string keyOf(std::string_view className, std::string_view methodName,
                             std::span<const std::string_view> parameterTypes, std::string_view resultType,
                             bool isStatic);
    NativeFunction find(const std::string& key) const;
    const std::unordered_map<std::string, NativeFunction>& functions() const { return functions_; }

private:
    void add(const char* className, const char* methodName, std::span<const char* const> shape,
             NativeFunction function);

    std::unordered_map<std::string, NativeFunction> functions_;
};

}  // namespace softkey::vm
