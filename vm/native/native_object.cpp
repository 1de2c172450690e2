#include "vm/native/native_object.h"

#include <algorithm>

#include "base/archive/archive.h"
#include "vm/native/java_error.h"

namespace softkey::vm {
namespace {

class Relinker final : public Tracer {
public:
    explicit Relinker(const NativeHeap& copies) : copies_(copies) {}

private:
    void visit(Ref& /*object*/) override {}
    NativeObject* visit(NativeObject* object) override { return copies_.find(NativeHeap::handleOf(*object)); }

    const NativeHeap& copies_;
};

std::vector<const NativeType*>& nativeTypes() {
    static std::vector<const NativeType*> types;
    return types;
}

}  // namespace

NativeType::NativeType(const char* name, std::unique_ptr<NativeObject> (*make)()) : name(name), make(make) {
    nativeTypes().push_back(this);
}

const std::vector<const NativeType*>& NativeType::all() {
    return nativeTypes();
}

// Handle 0 stands for no object.
NativeHeap::NativeHeap() : objects_(1) {}

NativeHeap::NativeHeap(const NativeHeap& other) {
    *this = other;
}

NativeHeap::~NativeHeap() = default;

NativeHeap& NativeHeap::operator=(const NativeHeap& other) {
    if (this == &other) return *this;
    objects_.clear();
    objects_.resize(other.objects_.size());
    for (const auto& original : other.objects_) {
        if (!original) continue;
        auto& copy = objects_[original->handle_] = original->clone();
        copy->handle_ = original->handle_;
        copy->peer = original->peer;
    }
    Relinker relinker(*this);
    for (const auto& copy : objects_) {
        if (copy) copy->trace(relinker);
    }
    freeHandles_ = other.freeHandles_;
    bytes_ = other.bytes_;
    lastStamp_ = std::max(lastStamp_, other.lastStamp_);
    return *this;
}

NativeObject& NativeHeap::adopt(std::unique_ptr<NativeObject> object) {
    grew(kTypicalObjectBytes + object->extraBytes());
    if (freeHandles_.empty()) {
        freeHandles_.push_back(objects_.size());
        objects_.emplace_back();
    }
    object->handle_ = freeHandles_.back();
    freeHandles_.pop_back();
    auto& slot = objects_[object->handle_];
    slot = std::move(object);
    return *slot;
}

void NativeHeap::requireRoom(uint64_t bytes) const {
    if (bytes > kLimit - std::min(bytes_, kLimit)) {
        throw OutOfMemoryError("images, scenes and sounds would pass the limit of 256 MiB");
    }
}

void NativeHeap::grew(size_t bytes) {
    requireRoom(bytes);
    bytes_ += bytes;
}

void NativeHeap::sweep(const std::vector<bool>& marked) {
    bytes_ = 0;
    freeHandles_.clear();
    for (uint32_t handle = 1; handle < objects_.size(); ++handle) {
        auto& object = objects_[handle];
        if (marked[handle]) {
            bytes_ += kTypicalObjectBytes + object->extraBytes();
        } else {
            object.reset();
            freeHandles_.push_back(handle);
        }
    }
}

void NativeHeap::serializeUse(Archive& archive, size_t liveCount) {
    constexpr size_t kMostHandles = 2 * kLimit / kTypicalObjectBytes;
    size_t free = freeHandles_.size();
    size_t garbage = objects_.size() - 1 - liveCount - free;
    archive("bytes", bytes_, 0, 2 * kLimit);
    archive("freeHandles", free, 0, kMostHandles);
    archive("garbageHandles", garbage, 0, kMostHandles);
    if (!archive.isLoading()) return;
    while (freeHandles_.size() < free) freeHandles_.push_back(objects_.size() + freeHandles_.size());
    objects_.resize(objects_.size() + free + garbage);
}

}  // namespace softkey::vm
