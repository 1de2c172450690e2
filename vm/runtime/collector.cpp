#include "vm/runtime/collector.h"

#include <fmt/core.h>

#include <bit>
#include <cstdio>
#include <cstring>

#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

constexpr size_t kLeastNativeBytesBetweenCollections = 4 << 20;
// No real game comes near this. Beyond it a collection takes virtual time, or a full heap would stall the host.
constexpr size_t kLargestFreeCollection = 32 << 20;
constexpr Time kCostPerByte{2};

// One bit for each 8 bytes of live objects. An object's new place is the number of bits before its own.
class LiveMap {
public:
    explicit LiveMap(uint32_t top) : bits_(top / Heap::kAlignment / 64 + 2), top_(top) {
        mark(0, Heap::kElementsOffset);
    }

    bool isLive(Ref object) const {
        const uint32_t bit = static_cast<uint32_t>(object) / Heap::kAlignment;
        return bits_[bit / 64] >> bit % 64 & 1;
    }

    void mark(uint32_t offset, uint32_t bytes) {
        uint32_t bit = offset / Heap::kAlignment;
        for (uint32_t left = bytes / Heap::kAlignment; left > 0;) {
            const uint32_t count = std::min(left, 64 - bit % 64);
            bits_[bit / 64] |= ~uint64_t{0} >> (64 - count) << bit % 64;
            bit += count;
            left -= count;
        }
    }

    // Returns the bytes that are live.
    uint32_t finishMarking() {
        uint32_t count = 0;
        before_.reserve(bits_.size());
        for (const uint64_t word : bits_) {
            before_.push_back(count);
            count += std::popcount(word);
        }
        firstGap_ = next(0, false);
        return count * Heap::kAlignment;
    }

    Ref forwarded(Ref object) const {
        if (static_cast<uint32_t>(object) < firstGap_) return object;
        const uint32_t bit = static_cast<uint32_t>(object) / Heap::kAlignment;
        const uint64_t below = bits_[bit / 64] & ((uint64_t{1} << bit % 64) - 1);
        return Ref{(before_[bit / 64] + std::popcount(below)) * Heap::kAlignment};
    }

    // The first live, or dead, byte from this offset on; the top if there is none.
    uint32_t next(uint32_t offset, bool live) const {
        for (uint32_t bit = offset / Heap::kAlignment; bit / 64 < bits_.size(); bit += 64 - bit % 64) {
            const uint64_t word = (live ? bits_[bit / 64] : ~bits_[bit / 64]) >> bit % 64;
            if (word) return std::min((bit + std::countr_zero(word)) * Heap::kAlignment, top_);
        }
        return top_;
    }

private:
    std::vector<uint64_t> bits_;
    std::vector<uint32_t> before_;
    uint32_t top_;
    uint32_t firstGap_ = 0;
};

template <class OnObject, class OnNative>
class LambdaTracer final : public Tracer {
public:
    LambdaTracer(OnObject onObject, OnNative onNative) : onObject_(onObject), onNative_(onNative) {}

private:
    void visit(Ref& object) override { onObject_(object); }
    NativeObject* visit(NativeObject* object) override {
        onNative_(NativeHeap::handleOf(*object));
        return object;
    }

    OnObject onObject_;
    OnNative onNative_;
};

class Collector {
public:
    explicit Collector(Machine& machine)
        : machine_(machine),
          heap_(machine.heap),
          natives_(machine.state.natives),
          live_(heap_.top()),
          liveNatives_(natives_.handleLimit()) {}

    void run() {
        mark(false);
        natives_.sweep(liveNatives_);
        const uint32_t liveBytes = live_.finishMarking();
        forward();
        slide();
        heap_.shrinkTo(liveBytes);
#ifdef SOFTKEY_SANITIZE
        verify();
#endif
    }

    Reachable findReachable() {
        mark(true);
        Reachable found;
        forEachLiveObject([&](Ref object, const Class& /*type*/) { found.objects.push_back(object); });
        for (uint32_t handle = 1; handle < natives_.handleLimit(); ++handle) {
            if (liveNatives_[handle]) found.natives.push_back(natives_.find(handle));
        }
        return found;
    }

private:
    uint32_t sizeOf(Ref object, const Class& type) const {
        return type.isArray() ? Heap::arrayBytes(heap_.length(object), type.elementBytes)
                              : Heap::aligned(type.instanceBytes);
    }

    template <class Visitor>
    void forEachRoot(const Visitor& visit) {
        const auto visitSlot = [&](Slot& slot) {
            Ref object{slot};
            visit(object);
            slot = static_cast<Slot>(object);
        };
        for (Slot* global : machine_.globals.references()) visitSlot(*global);
        for (Thread& thread : machine_.scheduler().threads) {
            visit(thread.object);
            visit(thread.monitor);
            for (CallFrame& frame : thread.stack.frames()) {
                visit(frame.monitor);
                // The callee owns the arguments, and may have put other things there.
                const ptrdiff_t owned =
                    &frame == thread.stack.top ? PTRDIFF_MAX : (&frame + 1)->registers - frame.registers;
                for (const uint16_t index : frame.method->code->referencesAt(frame.site())) {
                    if (index < owned) visitSlot(frame.registers[index]);
                }
            }
        }
    }

    template <class Visitor>
    void forEachField(Ref object, const Class& type, const Visitor& visit) {
        for (const uint32_t offset : type.referenceOffsets) visit(heap_.at<Ref>(object, offset));
        if (!type.elementClass) return;
        for (Ref& element : heap_.elements<Ref>(object)) visit(element);
    }

    template <class Visitor>
    void forEachNativeLink(const Visitor& visit) {
        LambdaTracer tracer(visit, [](uint32_t /*handle*/) {});
        for (uint32_t handle = 1; handle < natives_.handleLimit(); ++handle) {
            if (NativeObject* object = natives_.find(handle)) {
                visit(object->peer);
                object->trace(tracer);
            }
        }
    }

    template <class Visitor>
    void forEachLiveObject(const Visitor& visit) {
        for (uint32_t at = live_.next(Heap::kElementsOffset, true); at < heap_.top();) {
            const Class& type = *machine_.classOf(Ref{at});
            visit(Ref{at}, type);
            at = live_.next(at + sizeOf(Ref{at}, type), true);
        }
    }

    void mark(bool followsWeakReferences) {
        const auto markObject = [this](Ref object) {
            if (live_.isLive(object)) return;
            const Class& type = *machine_.classOf(object);
            live_.mark(static_cast<uint32_t>(object), sizeOf(object, type));
            if (type.id > static_cast<ClassId>(ElementKind::Reference)) unscanned_.push_back(object);
        };
        const auto markNative = [this](uint32_t handle) {
            if (!natives_.find(handle) || liveNatives_[handle]) return;
            liveNatives_[handle] = true;
            unscannedNatives_.push_back(natives_.find(handle));
        };
        LambdaTracer tracer(markObject, markNative);
        forEachRoot(markObject);
        for (const auto& [key, handle] : machine_.state.roots) markNative(handle);
        while (!unscanned_.empty() || !unscannedNatives_.empty()) {
            if (unscanned_.empty()) {
                NativeObject* object = unscannedNatives_.back();
                unscannedNatives_.pop_back();
                markObject(object->peer);
                object->trace(tracer);
                continue;
            }
            const Ref object = unscanned_.back();
            unscanned_.pop_back();
            const Class& type = *machine_.classOf(object);
            forEachField(object, type, markObject);
            if (type.nativeHandleOffset) markNative(heap_.at<uint32_t>(object, type.nativeHandleOffset));
            if (!type.referentOffset) continue;
            referents_.push_back(&heap_.at<Ref>(object, type.referentOffset));
            if (followsWeakReferences) markObject(*referents_.back());
        }
    }

    void forward() {
        const auto update = [this](Ref& object) { object = live_.forwarded(object); };
        forEachRoot(update);
        machine_.scheduler().followMovedMonitors();
        forEachNativeLink(update);
        const auto updateWeak = [this](Ref& object) {
            object = live_.isLive(object) ? live_.forwarded(object) : kNull;
        };
        for (Ref* referent : referents_) updateWeak(*referent);
        machine_.forEachWatched(updateWeak);
        forEachLiveObject([&](Ref object, const Class& type) { forEachField(object, type, update); });
    }

    void slide() {
        uint32_t to = live_.next(0, false);
        for (uint32_t from = live_.next(to, true); from < heap_.top();) {
            const uint32_t end = live_.next(from, false);
            std::memmove(heap_.base() + to, heap_.base() + from, end - from);
            to += end - from;
            from = live_.next(end, true);
        }
    }

    // Every reference must name the start of an object.
    [[maybe_unused]] void verify() {
        std::vector<bool> starts(heap_.top() / Heap::kAlignment);
        std::vector<Ref> objects;
        for (uint32_t at = Heap::kElementsOffset; at < heap_.top(); at += sizeOf(Ref{at}, *machine_.classOf(Ref{at}))) {
            starts[at / Heap::kAlignment] = true;
            objects.push_back(Ref{at});
        }
        const auto check = [&](Ref object) {
            const auto at = static_cast<uint32_t>(object);
            if (at == 0 || (at < heap_.top() && at % Heap::kAlignment == 0 && starts[at / Heap::kAlignment])) return;
            std::fputs("the heap is corrupt after a collection\n", stderr);
            std::abort();
        };
        forEachRoot(check);
        forEachNativeLink(check);
        for (const Ref object : objects) forEachField(object, *machine_.classOf(object), check);
    }

    Machine& machine_;
    Heap& heap_;
    NativeHeap& natives_;
    LiveMap live_;
    std::vector<bool> liveNatives_;
    std::vector<Ref> unscanned_;
    std::vector<NativeObject*> unscannedNatives_;
    std::vector<Ref*> referents_;
};

}  // namespace

Reachable findReachable(Machine& machine) {
    return Collector(machine).findReachable();
}

void collect(Machine& machine, bool outOfMemory) {
    if (!machine.mayCollect) return;
    const auto start = std::chrono::steady_clock::now();
    Collector(machine).run();
    const size_t live = machine.state.natives.bytes();
    const size_t left = NativeHeap::kLimit - std::min(live, NativeHeap::kLimit);
    const size_t allowance = std::min(std::max(live / 2, kLeastNativeBytesBetweenCollections), left / 2);
    machine.state.collectNativesAt = live + (machine.options.stressCollector ? 0 : allowance);

    const size_t traced = machine.heap.top() + machine.state.natives.handleLimit() * NativeHeap::kTypicalObjectBytes +
                          machine.scheduler().stackBytes();
    if (outOfMemory || allowance < kLeastNativeBytesBetweenCollections || traced > kLargestFreeCollection) {
        machine.vm.charge(kCostPerByte * static_cast<int64_t>(traced));
    }

    if (!machine.environment.traces("memory")) return;
    const auto pause = (std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1);
    machine.vm.log(LogLevel::Trace, "memory",
                   fmt::format("collected in {} us; {} KiB of objects and {} KiB of native data live", pause,
                               machine.heap.top() >> 10, live >> 10));
}

}  // namespace softkey::vm
