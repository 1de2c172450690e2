#include "midp/rms/phone_saves.h"

#include "midp/rms/record_edits.h"

namespace softkey::midp {
namespace {

// So that a loop of failing writes does not stall the PC.
constexpr Time kFaultCost = std::chrono::milliseconds(1);

struct SavesState : vm::Native<SavesState> {
    std::map<int, SuiteStores> suites;
};

}  // namespace

PhoneSaves::PhoneSaves(std::filesystem::path folder, const SuiteName& own)
    : folder_(std::move(folder)), numbers_{{own, kOwnSuite}} {
    disks_.emplace_back(folder_.empty() ? folder_ : savesFile(folder_, own), own);
}

void provideSaves(vm::Vm& vm, const std::filesystem::path& folder, const SuiteName& suite) {
    const auto saves = std::make_shared<PhoneSaves>(folder, suite);
    saves->reportDamage(vm);
    vm.provide(saves);
}

void PhoneSaves::reportDamage(vm::Vm& vm) const {
    const std::string& notice = disks_.back().damageNotice();
    if (!notice.empty()) vm.log(vm::LogLevel::Error, "rms", notice);
}

std::optional<int> PhoneSaves::findSuite(vm::Vm& vm, const SuiteName& name) {
    if (const auto known = numbers_.find(name); known != numbers_.end()) return known->second;
    std::error_code ignored;
    if (folder_.empty() || !std::filesystem::exists(savesFile(folder_, name), ignored)) return std::nullopt;
    try {
        disks_.emplace_back(savesFile(folder_, name), name);
    } catch (const DatabaseError& error) {
        raise(vm, error);
    }
    reportDamage(vm);
    return numbers_[name] = static_cast<int>(disks_.size()) - 1;
}

SuiteStores& PhoneSaves::stateOf(vm::Vm& vm, int suite) {
    if (suite < 0 || suite >= std::ssize(disks_)) throw vm::IllegalArgumentError("no such suite");
    return vm.state<SavesState>().suites.try_emplace(suite, disks_[suite].initial()).first->second;
}

void PhoneSaves::refresh(vm::Vm& vm, int suite) {
    SuiteStores& state = stateOf(vm, suite);
    try {
        disks_[suite].refresh(state);
    } catch (const DatabaseError& error) {
        raise(vm, error);
    }
}

void PhoneSaves::change(vm::Vm& vm, int suite, const SuiteDisk::Plan& plan) {
    SuiteStores& state = stateOf(vm, suite);
    try {
        disks_[suite].change(state, plan);
        lastFault_.clear();
    } catch (const DatabaseError& error) {
        raise(vm, error);
    }
}

void PhoneSaves::raise(vm::Vm& vm, const DatabaseError& error) {
    vm.charge(kFaultCost);
    // Games swallow these exceptions, and some try again in every frame.
    if (lastFault_ != error.what()) vm.log(vm::LogLevel::Error, "rms", std::string("cannot save: ") + error.what());
    lastFault_ = error.what();
    // The guest is not told the path.
    if (error.cause() == DatabaseError::Cause::DiskFull) throw StoreFullError("the disk is full");
    throw RecordStoreError("the saves cannot be reached");
}

}  // namespace softkey::midp
