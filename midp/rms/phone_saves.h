#pragma once

#include <deque>

#include "midp/rms/suite_disk.h"

namespace softkey::midp {

// The saves of every suite that a phone has looked at. Suites go by number, and the running one is kOwnSuite.
class PhoneSaves {
public:
    static constexpr int kOwnSuite = 0;

    explicit PhoneSaves(std::filesystem::path folder = {}, const SuiteName& own = {});

    // Nothing for a suite that has no saves on this phone.
    std::optional<int> findSuite(vm::Vm& vm, const SuiteName& name);
    const Stores& stores(vm::Vm& vm, int suite) { return stateOf(vm, suite).stores; }
    // These two raise a fault of the disk in the guest, and tell the user.
    void refresh(vm::Vm& vm, int suite);
    void change(vm::Vm& vm, int suite, const SuiteDisk::Plan& plan);

private:
    friend void provideSaves(vm::Vm& vm, const std::filesystem::path& folder, const SuiteName& suite);

    SuiteStores& stateOf(vm::Vm& vm, int suite);
    void reportDamage(vm::Vm& vm) const;
    [[noreturn]] void raise(vm::Vm& vm, const DatabaseError& error);

    std::filesystem::path folder_;
    std::map<SuiteName, int> numbers_;
    std::deque<SuiteDisk> disks_;
    std::string lastFault_;
};

}  // namespace softkey::midp
