#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "vm/native/native_table.h"

namespace softkey::midp {

// A suite's MIDlet-Vendor and MIDlet-Name, which own its record stores.
struct SuiteName {
    std::string vendor;
    std::string name;

    auto operator<=>(const SuiteName&) const = default;  // NOLINT(modernize-use-nullptr): it misreads the default
};

// Saves could not be read or written. The message is one line that names the file and the cause.
class SavesError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Gives a phone its record stores, before it runs. Each suite has one file in the phone's folder, made at the first
// write. With an empty folder the stores start empty and last only for the run. Throws SavesError.
void provideSaves(vm::Vm& vm, const std::filesystem::path& folder, const SuiteName& suite);

std::filesystem::path savesFile(const std::filesystem::path& folder, const SuiteName& suite);

// These throw SavesError, and then have changed nothing.
// Writes a suite's saves as one file that can move to another PC.
void exportSaves(const std::filesystem::path& folder, const SuiteName& suite, const std::filesystem::path& to);
// These three keep the saves that they replace as the backup, so restoring twice undoes the restore.
void importSaves(const std::filesystem::path& folder, const SuiteName& suite, const std::filesystem::path& from);
void eraseSaves(const std::filesystem::path& folder, const SuiteName& suite);
void restoreSavesBackup(const std::filesystem::path& folder, const SuiteName& suite);

void bindRms(vm::NativeTable& natives);

}  // namespace softkey::midp
