#include "vm/native/native_object.h"

#include <algorithm>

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

}  // namespace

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
    for (uint32_t handle = 1; handle < objects_.size(); ++handle) {
        auto& object = objects_[handle];
        if (!object) continue;
        if (marked[handle]) {
            bytes_ += kTypicalObjectBytes + object->extraBytes();
        } else {
            object.reset();
            freeHandles_.push_back(handle);
        }
    }
}

}  // namespace softkey::vm
