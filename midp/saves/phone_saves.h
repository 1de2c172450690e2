#pragma once

#include <deque>

#include "midp/saves/saves_disk.h"
#include "vm/vm.h"

namespace softkey::midp {

// The saves of every suite that a phone has looked at. Suites go by number, and the running one is kOwnSuite.
// A fault of the disk is told to the user, and raised in the guest as the API in use would.
class PhoneSaves {
public:
    static constexpr int kOwnSuite = 0;

    explicit PhoneSaves(std::filesystem::path folder = {}, const SavesKey& key = {});

    // Takes up the saves that a state brought. True if the disk has others.
    bool resume(vm::Vm& vm);
    // Those other than the running one, in the order of their numbers.
    const std::vector<SuiteName>& otherSuites() const { return otherSuites_; }

    // Nothing for a suite that has no saves on this phone.
    std::optional<int> findSuite(vm::Vm& vm, const SuiteName& name);
    SaveData& ownData(vm::Vm& vm) { return stateOf(vm, kOwnSuite).data; }
    const Stores& stores(vm::Vm& vm, int suite) { return stateOf(vm, suite).data.stores; }
    void refresh(vm::Vm& vm, int suite);
    void changeStore(vm::Vm& vm, int suite, const SavesDisk::Plan& plan);

    const FileTree& files(vm::Vm& vm) { return stateOf(vm, kOwnSuite).data.files; }
    // For a change to what is at this path, which is held until it is saved or falls due.
    FileTree& editFile(vm::Vm& vm, std::string_view path);
    void saveFiles(vm::Vm& vm, const std::vector<std::string>& paths);

    // These three are called between slices, and raise nothing.
    void tellFindings(vm::Vm& vm) const;
    void saveDue(vm::Vm& vm);
    void finish(vm::Vm& vm);

private:
    int addSuite(vm::Vm& vm, const SuiteName& name);
    SuiteSaves& stateOf(vm::Vm& vm, int suite);
    void tell(vm::Vm& vm, const SavesError& error);
    [[noreturn]] void raiseInStore(vm::Vm& vm, const SavesError& error);

    std::filesystem::path folder_;
    std::map<SuiteName, int> numbers_;
    std::vector<SuiteName> otherSuites_;
    std::deque<SavesDisk> disks_;
    std::string lastFault_;
};

}  // namespace softkey::midp
