#pragma once

#include <functional>
#include <optional>

#include "midp/rms/saves_file.h"

namespace softkey::midp {

// A suite's stores as the guest sees them. Checkpoints copy this.
struct SuiteStores {
    Stores stores;
    // Names this state among all that the suite has had in this run.
    uint64_t revision = 0;
};

// Keeps a suite's file in step with its SuiteStores. It is outside the guest, so it can tell when a restore has
// turned them back. Faults are DatabaseErrors, after which the file and the stores still agree.
class SuiteDisk {
public:
    using Plan = std::function<StoreChange(const Stores&)>;

    // Reads the file, if there is one. A damaged one is set aside, and what could be read of it is kept.
    // With an empty path, nothing is read or written.
    SuiteDisk(std::filesystem::path path, SuiteName suite);

    const SuiteStores& initial() const { return initial_; }
    // One line for the user if the file was damaged; otherwise empty.
    const std::string& damageNotice() const { return damageNotice_; }

    // Takes in what other instances of the game have written.
    void refresh(SuiteStores& state);
    // Makes the change that `plan` works out from the latest stores. `plan` may throw to refuse.
    void change(SuiteStores& state, const Plan& plan);

private:
    void setDamagedFileAside();
    void readIfChanged(SavesFile& file, SuiteStores& state);

    std::filesystem::path path_;
    SuiteName suite_;
    SuiteStores initial_;
    std::string damageNotice_;
    // Opened at the first write.
    std::optional<SavesFile> file_;
    uint64_t revisionOnDisk_ = 0;
};

}  // namespace softkey::midp
