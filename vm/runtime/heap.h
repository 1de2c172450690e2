#pragma once

#include "base/os/zeroed_memory.h"
#include "base/types.h"
#include "vm/native/ref.h"

namespace softkey {
class Archive;
}

namespace softkey::vm {

using ClassId = uint16_t;
using ThreadId = uint16_t;

// Null is an object too: it has class 0, so a check of the class is also a check for null.
struct Header {
    ClassId classId;
    uint16_t hash;
    ThreadId lockOwner;
    uint16_t lockCount;
};

// The arena that holds a phone's Java objects, end to end. Everything above the top is zero.
class Heap {
public:
    static constexpr uint32_t kLimit = 128 << 20;
    static constexpr uint32_t kAlignment = 8;
    static constexpr uint32_t kLengthOffset = sizeof(Header);
    static constexpr uint32_t kElementsOffset = 16;

    explicit Heap(bool stress);
    ~Heap();

    static uint64_t aligned(uint64_t bytes) { return (bytes + kAlignment - 1) & ~uint64_t{kAlignment - 1}; }
    static uint64_t arrayBytes(uint64_t length, uint32_t elementBytes) {
        return aligned(kElementsOffset + length * elementBytes);
    }

    uint8_t* base() const { return memory_.data(); }
    template <class T>
    T& at(Ref object, uint32_t offset) const {
        return *reinterpret_cast<T*>(base() + static_cast<size_t>(object) + offset);
    }
    Header& header(Ref object) const { return at<Header>(object, 0); }
    uint32_t& length(Ref array) const { return at<uint32_t>(array, kLengthOffset); }
    template <class T>
    std::span<T> elements(Ref array) const {
        return {&at<T>(array, kElementsOffset), length(array)};
    }

    // Whether this much fits before the next collection is due.
    bool hasRoom(uint64_t bytes) const { return top_ + bytes <= collectAt_; }
    void collectSoon() { collectAt_ = 0; }
    // Never collects. Throws OutOfMemoryError past the limit.
    Ref allocate(ClassId classId, uint64_t bytes) {
        if (top_ + bytes > limit_) throwFull();
        const Ref object{top_};
        top_ += bytes;
        markUsable(object, bytes);
        header(object).classId = classId;
        return object;
    }
    // Lets a full heap still make the exception that says so.
    void useReserve(bool use) { limit_ = use ? kLimit + kReserve : kLimit; }

    uint32_t top() const { return top_; }
    // Bytes ever allocated, which does not depend on when the collector ran.
    uint64_t allocated() const { return freed_ + top_; }
    // After a collection has slid the live objects down to end here.
    void shrinkTo(uint32_t top);

    struct Image {
        Bytes bytes;
        uint32_t collectAt;
        uint64_t freed;
    };
    Image save() const { return {Bytes(base(), base() + top_), collectAt_, freed_}; }
    void load(const Image& image);
    // A state leaves out garbage. This takes the figures that still count it, so that the next collection comes when it
    // would have. The live objects must be here already.
    void serializeUse(Archive& archive);

private:
    static constexpr uint32_t kReserve = 1 << 20;

    [[noreturn]] static void throwFull();
    void setTop(uint32_t top);
#ifdef SOFTKEY_SANITIZE
    void markUsable(Ref object, size_t bytes);
#else
    void markUsable(Ref /*object*/, size_t /*bytes*/) {}
#endif

    ZeroedMemory<uint8_t> memory_{kLimit + kReserve};
    uint32_t top_ = kElementsOffset;
    uint32_t collectAt_ = 0;
    uint32_t limit_ = kLimit;
    uint64_t freed_ = 0;
    bool stress_;
};

}  // namespace softkey::vm
