#pragma once

#include <concepts>
#include <memory>
#include <ranges>
#include <vector>

#include "vm/native/ref.h"

namespace softkey {
class Archive;
}

namespace softkey::vm {

class NativeObject;
class Vm;

// A kind of native object, as states name it. Each enters itself in a list as the program starts.
struct NativeType {
    NativeType(const char* name, std::unique_ptr<NativeObject> (*make)());
    static const std::vector<const NativeType*>& all();

    const char* name;
    std::unique_ptr<NativeObject> (*make)();
};

// Visits the links of a native object. The collector follows and updates them, and a checkpoint points the copy's
// links at the other copies.
class Tracer {
public:
    template <class... Links>
    void operator()(Links&... links) {
        (link(links), ...);
    }

protected:
    ~Tracer() = default;
    virtual void visit(Ref& object) = 0;
    virtual NativeObject* visit(NativeObject* object) = 0;

private:
    void link(Ref& object) { visit(object); }
    template <std::derived_from<NativeObject> T>
    void link(T*& object) {
        if (object) object = static_cast<T*>(visit(object));
    }
    template <std::ranges::range Links>
    void link(Links& links) {
        for (auto& each : links) link(each);
    }
};

// Guest state that is written in C++. Derive through Native<>. Links to other native objects are plain pointers,
// and trace() must visit every one. A destructor must not follow them.
class NativeObject {
public:
    NativeObject() = default;
    // A copy is a new object, with no peer yet.
    NativeObject(const NativeObject& /*other*/) {}
    NativeObject& operator=(const NativeObject&) = delete;
    virtual ~NativeObject() = default;

    virtual std::unique_ptr<NativeObject> clone() const = 0;
    virtual void trace(Tracer& /*tracer*/) {}

    // A state is loaded in three rounds over all objects. The first two refuse what they cannot rely on, through the
    // archive. serialize() also saves, and takes every field and link; vm/native/links.h says how.
    virtual const NativeType& nativeType() const = 0;
    virtual void serialize(Archive& archive) = 0;
    // Checks this object against those that it links to, which have their fields but have not been checked.
    virtual void checkLinks(Archive& /*archive*/) {}
    // Works out what a state does not hold.
    virtual void afterLoading(Vm& /*vm*/) {}

    // Memory held beyond the object itself; it counts toward collection and the phone's limit.
    virtual size_t extraBytes() const { return 0; }
    // The class of the peer to make when a native returns this object and it has none.
    virtual const char* peerClass() const { return nullptr; }
    // Called on Vm::state() objects before a checkpoint, to bring in what is held elsewhere (such as on the GPU).
    virtual void beforeCheckpoint(Vm& /*vm*/) {}

    // The Java object that stands for this one. Each keeps the other alive.
    Ref peer = kNull;

private:
    friend class NativeHeap;
    uint32_t handle_ = 0;
};

// Derived has a default constructor, for loading, and a kTypeName such as "midp.Image", which never changes.
template <class Derived, class Base = NativeObject>
class Native : public Base {
public:
    using Base::Base;
    std::unique_ptr<NativeObject> clone() const override {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }
    const NativeType& nativeType() const override { return kNativeType; }

    static const NativeType kNativeType;
};

template <class Derived, class Base>
const NativeType Native<Derived, Base>::kNativeType(Derived::kTypeName, []() -> std::unique_ptr<NativeObject> {
    return std::make_unique<Derived>();
});

// Owns a phone's native objects. It needs no VM, so tests and tools can make one of their own.
class NativeHeap {
public:
    static constexpr size_t kLimit = size_t{256} << 20;
    static constexpr size_t kTypicalObjectBytes = 256;

    NativeHeap();
    NativeHeap(const NativeHeap& other);
    NativeHeap& operator=(const NativeHeap& other);
    ~NativeHeap();

    template <class T, class... Arguments>
    T& make(Arguments&&... arguments) {
        return static_cast<T&>(adopt(std::make_unique<T>(std::forward<Arguments>(arguments)...)));
    }
    NativeObject& adopt(std::unique_ptr<NativeObject> object);

    // Throws OutOfMemoryError unless this much more fits. Call it before an allocation whose size the guest chose.
    void requireRoom(uint64_t bytes) const;
    // Counts memory that an existing object has gained.
    void grew(size_t bytes);
    size_t bytes() const { return bytes_; }

    // A number that is never given out again, even after a restore. Caches use it to name a version of some content.
    uint64_t newStamp() { return ++lastStamp_; }

    static uint32_t handleOf(const NativeObject& object) { return object.handle_; }
    NativeObject* find(uint32_t handle) const { return handle < objects_.size() ? objects_[handle].get() : nullptr; }
    size_t handleLimit() const { return objects_.size(); }
    // Frees the objects whose handles are not marked.
    void sweep(const std::vector<bool>& marked);
    // A state leaves out garbage. This takes the figures that still count it, so that the next collection comes when it
    // would have. The live objects must be here already.
    void serializeUse(Archive& archive, size_t liveCount);

private:
    std::vector<std::unique_ptr<NativeObject>> objects_;
    std::vector<uint32_t> freeHandles_;
    size_t bytes_ = 0;
    uint64_t lastStamp_ = 0;
};

}  // namespace softkey::vm
