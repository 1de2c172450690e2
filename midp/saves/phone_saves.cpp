#include "midp/saves/phone_saves.h"

#include <utility>

#include "midp/saves/game_saves.h"
#include "midp/saves/saves_state.h"
#include "midp/saves/store_errors.h"

namespace softkey::midp {
namespace {

// So that a loop of failing writes does not stall the PC.
constexpr Time kFaultCost = std::chrono::milliseconds(1);

// The guest is not told the path.
const char* causeForGuest(const SavesError& error) {
    return error.cause() == SavesError::Cause::DiskFull ? "the disk is full" : "the saves cannot be reached";
}

}  // namespace

void provideSaves(vm::Vm& vm, const std::filesystem::path& folder, const SavesKey& key) {
    const auto saves = std::make_shared<PhoneSaves>(folder, key);
    saves->tellFindings(vm);
    vm.provide(saves);
}

bool resumeSaves(vm::Vm& vm, const std::filesystem::path& folder, const SavesKey& key) {
    provideSaves(vm, folder, key);
    return vm.service<PhoneSaves>().resume(vm);
}

void setSavesInMemory(vm::Vm& vm, const SaveData& data) {
    vm.service<PhoneSaves>().ownData(vm) = data;
}

const SaveData& savesInMemory(vm::Vm& vm) {
    return vm.service<PhoneSaves>().ownData(vm);
}

void saveWhatIsDue(vm::Vm& vm) {
    vm.service<PhoneSaves>().saveDue(vm);
}

void finishSaves(vm::Vm& vm) {
    vm.service<PhoneSaves>().finish(vm);
}

PhoneSaves::PhoneSaves(std::filesystem::path folder, const SavesKey& key)
    : folder_(std::move(folder)), numbers_{{key.claimed, kOwnSuite}} {
    const FoundSaves& found = disks_.emplace_back(folder_, key).found();
    // A second number for one file would let the two disagree.
    if (!folder_.empty()) numbers_[found.contents.owner.name] = kOwnSuite;
}

void PhoneSaves::tellFindings(vm::Vm& vm) const {
    const FoundSaves& found = disks_.back().found();
    if (!found.damage.empty()) vm.log(vm::LogLevel::Error, "saves", found.damage);
    for (const std::string& note : found.notes) vm.log(vm::LogLevel::Info, "saves", note);
}

std::optional<int> PhoneSaves::findSuite(vm::Vm& vm, const SuiteName& name) {
    if (const auto known = numbers_.find(name); known != numbers_.end()) return known->second;
    if (folder_.empty()) return std::nullopt;
    std::error_code ignored;
    if (!std::filesystem::exists(savesFile(folder_, name), ignored)) return std::nullopt;
    try {
        return addSuite(vm, name);
    } catch (const SavesError& error) {
        raiseInStore(vm, error);
    }
}

int PhoneSaves::addSuite(vm::Vm& vm, const SuiteName& name) {
    // A state may name a suite twice, and a second number must not reach the same file.
    disks_.emplace_back(numbers_.contains(name) ? "" : folder_, SavesKey{name});
    otherSuites_.push_back(name);
    tellFindings(vm);
    return numbers_.emplace(name, static_cast<int>(disks_.size()) - 1).first->second;
}

bool PhoneSaves::resume(vm::Vm& vm) {
    const SavesState::Loaded loaded = std::exchange(vm.state<SavesState>().loaded, {});
    for (const SuiteName& name : loaded.otherSuites) addSuite(vm, name);
    SuiteSaves& own = stateOf(vm, kOwnSuite);
    const SaveData& onDisk = disks_[kOwnSuite].found().contents.data;
    if (folder_.empty() || own.data == onDisk) return false;
    own.revision = SuiteSaves::kForeignRevision;
    for (const std::string& path : loaded.heldFiles) disks_[kOwnSuite].holdFile(own, path, vm.now());
    return onDisk != SaveData();
}

SuiteSaves& PhoneSaves::stateOf(vm::Vm& vm, int suite) {
    if (suite < 0 || suite >= std::ssize(disks_)) throw vm::IllegalArgumentError("no such suite");
    auto& suites = vm.state<SavesState>().suites;
    const auto found = suites.find(suite);
    return found != suites.end() ? found->second : suites.emplace(suite, disks_[suite].initial()).first->second;
}

void PhoneSaves::refresh(vm::Vm& vm, int suite) {
    SuiteSaves& state = stateOf(vm, suite);
    try {
        disks_[suite].refresh(state);
    } catch (const SavesError& error) {
        raiseInStore(vm, error);
    }
}

void PhoneSaves::changeStore(vm::Vm& vm, int suite, const SavesDisk::Plan& plan) {
    SuiteSaves& state = stateOf(vm, suite);
    try {
        disks_[suite].changeStore(state, plan, vm.now());
        if (state.heldStores.empty()) lastFault_.clear();
    } catch (const SavesError& error) {
        raiseInStore(vm, error);
    }
}

FileTree& PhoneSaves::editFile(vm::Vm& vm, std::string_view path) {
    SuiteSaves& state = stateOf(vm, kOwnSuite);
    disks_[kOwnSuite].holdFile(state, path, vm.now());
    return state.data.files;
}

void PhoneSaves::saveFiles(vm::Vm& vm, const std::vector<std::string>& paths) {
    try {
        disks_[kOwnSuite].saveFiles(stateOf(vm, kOwnSuite), paths, vm.now());
    } catch (const SavesError& error) {
        vm.charge(kFaultCost);
        tell(vm, error);
        throw vm::IoError(causeForGuest(error));
    }
}

void PhoneSaves::saveDue(vm::Vm& vm) {
    if (folder_.empty()) return;
    try {
        disks_[kOwnSuite].saveDue(stateOf(vm, kOwnSuite), vm.now());
    } catch (const SavesError& error) {
        tell(vm, error);
    }
}

void PhoneSaves::finish(vm::Vm& vm) {
    for (int suite = 0; !folder_.empty() && suite < std::ssize(disks_); ++suite) {
        try {
            disks_[suite].finish(stateOf(vm, suite), vm.now());
        } catch (const SavesError& error) {
            tell(vm, error);
        }
    }
}

void PhoneSaves::tell(vm::Vm& vm, const SavesError& error) {
    // Games swallow the exceptions, and some try again in every frame.
    if (lastFault_ != error.what()) vm.log(vm::LogLevel::Error, "saves", std::string("cannot save: ") + error.what());
    lastFault_ = error.what();
}

void PhoneSaves::raiseInStore(vm::Vm& vm, const SavesError& error) {
    vm.charge(kFaultCost);
    tell(vm, error);
    if (error.cause() == SavesError::Cause::DiskFull) throw StoreFullError(causeForGuest(error));
    throw RecordStoreError(causeForGuest(error));
}

}  // namespace softkey::midp
