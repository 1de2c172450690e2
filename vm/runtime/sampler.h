#pragma once

#include <memory>
#include <unordered_map>

#include "vm/profile.h"
#include "vm/runtime/call_stack.h"

namespace softkey::vm {

class Machine;

// Adds the time of one machine's threads to a profile.
class Sampler {
public:
    Sampler(Machine& machine, std::shared_ptr<Profile> profile) : machine_(machine), profile_(std::move(profile)) {}

    const std::shared_ptr<Profile>& profile() const { return profile_; }
    // How much more time Java code may take before it is sampled.
    Time untilSample() const { return std::max(Time(0), interval_ - unsampled_); }
    // Call it after the current thread has run. Only one that still stands where it was running can be sampled.
    void ran(Time elapsed, bool canSample);
    // Does the work of Vm::charge.
    void charge(Time cost);

private:
    void add(std::span<const CallFrame> frames, const Method* native, Time time);

    Machine& machine_;
    std::shared_ptr<Profile> profile_;
    // The profile's nodes, by the caller's node and the method's id.
    std::unordered_map<uint64_t, uint32_t> nodes_;
    Time unsampled_{0};
    Time interval_{0};
    uint32_t noise_ = 1;
};

}  // namespace softkey::vm
