#include "vm/runtime/heap.h"

#include <algorithm>
#include <cstring>

#include "base/archive/archive.h"
#include "vm/native/java_error.h"

#ifdef SOFTKEY_SANITIZE
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) static_cast<void>(0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) static_cast<void>(0)
#endif

namespace softkey::vm {
namespace {

constexpr uint32_t kLeastBetweenCollections = 1 << 20;

}  // namespace

Heap::Heap(bool stress) : stress_(stress) {
    ASAN_POISON_MEMORY_REGION(base() + top_, kLimit + kReserve - top_);
    shrinkTo(top_);
}

Heap::~Heap() {
    ASAN_UNPOISON_MEMORY_REGION(base(), kLimit + kReserve);
}

#ifdef SOFTKEY_SANITIZE
void Heap::markUsable(Ref object, size_t bytes) {
    ASAN_UNPOISON_MEMORY_REGION(&header(object), bytes);
}
#endif

void Heap::throwFull() {
    throw OutOfMemoryError("objects would pass the limit of 128 MiB");
}

void Heap::setTop(uint32_t top) {
    if (top < top_) {
        std::memset(base() + top, 0, top_ - top);
        ASAN_POISON_MEMORY_REGION(base() + top, top_ - top);
    } else {
        ASAN_UNPOISON_MEMORY_REGION(base() + top_, top - top_);
    }
    top_ = top;
}

void Heap::shrinkTo(uint32_t top) {
    freed_ += top_ - top;
    setTop(top);
    // Natives cannot collect, so garbage is never allowed more than half of what is left.
    const uint32_t left = kLimit - std::min(top, kLimit);
    collectAt_ = top + (stress_ ? 0 : std::min(std::max(top, kLeastBetweenCollections), left / 2));
}

void Heap::load(const Image& image) {
    setTop(image.bytes.size());
    std::memcpy(base(), image.bytes.data(), image.bytes.size());
    collectAt_ = image.collectAt;
    freed_ = image.freed;
}

void Heap::serializeUse(Archive& archive) {
    uint32_t used = top_;
    archive("used", used, 0, kLimit + kReserve);
    archive("collectAt", collectAt_, 0, kLimit + kReserve);
    archive("freed", freed_);
    // The gap is zeros, which the collector passes over like any other garbage.
    setTop(std::max<uint32_t>(top_, aligned(used)));
}

}  // namespace softkey::vm
