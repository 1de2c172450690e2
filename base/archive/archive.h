#pragma once

// Writes values down for a state, or reads them back. A type has one function that does both, so the two cannot drift:
//
//     void Fog::serialize(Archive& archive) {
//         archive("mode", mode, Mode::Exponential, Mode::Linear);
//         archive("colour", colour);
//         archive("density", density);
//         archive.require(density >= 0, "the density is negative");
//     }
//
// Tags, and the numbers of enums, are part of the format and never change their meaning. A field that a state lacks
// keeps the value that it had, which is how fields are added. A state is untrusted, so the function must check all
// that other code relies on. The checks also run when saving, so that no state is written which cannot be read.
//
//   bool, integers, float, double, std::string, std::u16string      as they are
//   enums                                 only with their first and last value
//   Time                                  up to kLongestTime either way; deadline() takes later ones
//   std::vector of numbers                in bulk
//   other containers, arrays, std::pair, std::optional, std::bitset, Shared      by what they hold
//   anything else                         by its member serialize(Archive&), or a free serialize(Archive&, T&)

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/archive/state_error.h"
#include "base/shared.h"
#include "base/types.h"

namespace softkey {

class Archive {
public:
    // About 18 years, which leaves room to add and subtract times.
    static constexpr Time kLongestTime{int64_t{1} << 59};

    // What the types of a higher module need to turn their links into numbers and back.
    class Context {
    public:
        virtual ~Context() = default;
    };

    // Both throw StateError.
    static Bytes save(const std::function<void(Archive&)>& serialize);
    static void load(ByteView bytes, const std::function<void(Archive&)>& serialize);

    bool isLoading() const { return isLoading_; }
    // Throws a StateError that names the place and the fault.
    void require(bool holds, const char* fault) const {
        if (!holds) refuse(fault);
    }
    [[noreturn]] void refuse(const std::string& fault) const;

    // ---- Tagged fields ----

    template <class T>
    void operator()(const char* tag, T& field) {
        group(tag, [&] { value(field); });
    }
    template <class T>
    void operator()(const char* tag, T& field, std::type_identity_t<T> least, std::type_identity_t<T> most) {
        group(tag, [&] { value(field, least, most); });
    }
    // A moment that may be as late as kNever, so nothing may be added to it.
    void deadline(const char* tag, Time& field) { (*this)(tag, field, Time::zero(), kNever); }
    // Puts whatever `body` serialises under one tag.
    template <class Body>
    void group(const char* tag, const Body& body) {
        enter(tag);
        body();
        leave();
    }
    // A vector or a deque whose items are serialised by `each(item)`.
    template <class Items, class Each>
    void list(const char* tag, Items& items, const Each& each) {
        group(tag, [&] { sequence(items, each); });
    }
    // A vector of plain structs that are nothing but numbers of one size, such as vertices.
    template <class Items>
    void bulk(const char* tag, Items& items) {
        group(tag, [&] { bulkValue(items); });
    }

    // ---- The value at the present place, for a type that is not a set of fields ----

    template <class T>
    void value(T& field, std::type_identity_t<T> least, std::type_identity_t<T> most) {
        int64_t number = toNumber(field);
        integer(number);
        require(number >= toNumber(least) && number <= toNumber(most), "it is out of range");
        if (isLoading_) field = static_cast<T>(number);
    }
    template <class T>
    void value(T& field) {
        if constexpr (requires { field.serialize(*this); }) {
            field.serialize(*this);
        } else if constexpr (requires { serialize(*this, field); }) {
            serialize(*this, field);
        } else {
            static_assert(!std::is_enum_v<T>, "an enum needs its first and last value");
            standard(field);
        }
    }
    // Calls `each(index)` at the place of each item. `prepare(count)` is first told how many a loaded list has.
    template <class Prepare, class Each>
    void indexed(size_t count, size_t itemBytes, const Prepare& prepare, const Each& each) {
        if (isLoading_ && !isPresent()) return;
        count = beginList(count, itemBytes);
        if (isLoading_) prepare(count);
        for (size_t index = 0; index < count; ++index) {
            enter(index);
            each(index);
            leave();
        }
    }
    // Whether the state that is being loaded has a value here.
    bool isPresent() const;
    // Counts memory that loading is about to take, beyond that of the fields themselves, against a limit.
    void reserve(uint64_t bytes);

    Context* context = nullptr;

private:
    struct Document;

    Archive(Document& document, bool isLoading) : document_(document), isLoading_(isLoading) {}

    void enter(const char* tag);
    void enter(size_t index);
    void leave();
    size_t beginList(size_t count, size_t itemBytes);
    void integer(int64_t& number);
    void putBulk(const void* data, size_t bytes);
    ByteView takeBulk(size_t itemBytes);

    template <class T>
    static int64_t toNumber(T value) {
        return static_cast<int64_t>(value);
    }
    static int64_t toNumber(Time value) { return value.count(); }

    template <class Items>
    void bulkValue(Items& items) {
        using Item = typename Items::value_type;
        static_assert(std::is_trivially_copyable_v<Item> && std::endian::native == std::endian::little);
        if (!isLoading_) return putBulk(items.data(), items.size() * sizeof(Item));
        if (!isPresent()) return;
        const ByteView bytes = takeBulk(sizeof(Item));
        items.resize(bytes.size() / sizeof(Item));
        if (!bytes.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
    }
    template <class Items, class Each>
    void sequence(Items& items, const Each& each) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): an item may be a pointer.
        constexpr size_t kItemBytes = sizeof(typename Items::value_type);
        indexed(
            items.size(), kItemBytes, [&](size_t count) { items = Items(count); },
            [&](size_t index) { each(items[index]); });
    }

    void standard(std::string& field);
    void standard(Time& field) { value(field, -kLongestTime, kLongestTime); }
    void standard(float& field) { asBits<uint32_t>(field); }
    void standard(double& field) { asBits<int64_t>(field); }
    void standard(uint64_t& field) { asBits<int64_t>(field); }
    template <class Bits, class T>
    void asBits(T& field) {
        auto bits = std::bit_cast<Bits>(field);
        value(bits);
        if (isLoading_) field = std::bit_cast<T>(bits);
    }
    template <size_t kCount>
    void standard(std::bitset<kCount>& field) {
        uint64_t bits = field.to_ullong();
        value(bits);
        if (isLoading_) field = bits;
    }
    template <class First, class Second>
    void standard(std::pair<First, Second>& field) {
        fixed(2, [&](size_t index) { return index == 0 ? value(field.first) : value(field.second); });
    }
    // It is a list of one item or none.
    template <class T>
    void standard(std::optional<T>& field) {
        const auto prepare = [&](size_t count) {
            field.reset();
            if (count > 0) field.emplace();
        };
        indexed(field.has_value(), sizeof(T), prepare, [&](size_t /*index*/) { value(field.value()); });
    }
    template <class T>
    void standard(Shared<T>& field) {
        // Saving changes nothing, so it need not make a copy of its own.
        value(isLoading_ ? field.edit() : const_cast<T&>(*field));
    }
    template <class T>
    void standard(T& field) {
        if constexpr (std::is_integral_v<T>) {
            value(field, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
        } else if constexpr (requires { typename T::mapped_type; }) {
            keyed<std::pair<typename T::key_type, typename T::mapped_type>>(field);
        } else if constexpr (requires { typename T::key_type; }) {
            keyed<typename T::key_type>(field);
        } else if constexpr (!requires { field.resize(0); }) {
            fixed(std::size(field), [&](size_t index) { value(field[index]); });
        } else if constexpr (std::is_arithmetic_v<typename T::value_type> && requires { field.data(); }) {
            bulkValue(field);
        } else {
            sequence(field, [&](auto& item) { value(item); });
        }
    }
    template <class Each>
    void fixed(size_t size, const Each& each) {
        indexed(
            size, 0, [&](size_t count) { require(count == size, "it has the wrong length"); }, each);
    }
    template <class Item, class Container>
    void keyed(Container& field) {
        constexpr size_t kNodeBytes = 48;
        auto next = field.begin();
        indexed(
            field.size(), sizeof(Item) + kNodeBytes, [&](size_t /*count*/) { field.clear(); },
            [&](size_t /*index*/) {
                Item item = isLoading_ ? Item() : Item(*next++);
                value(item);
                if (isLoading_) require(field.insert(std::move(item)).second, "it is there twice");
            });
    }

    Document& document_;
    bool isLoading_;
};

}  // namespace softkey
