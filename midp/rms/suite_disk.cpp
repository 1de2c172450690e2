#include "midp/rms/suite_disk.h"

namespace softkey::midp {

SuiteDisk::SuiteDisk(std::filesystem::path path, SuiteName suite) : path_(std::move(path)), suite_(std::move(suite)) {
    std::error_code error;
    if (path_.empty() || !std::filesystem::exists(path_, error)) return;
    try {
        SavesFile file(path_, suite_, SavesFile::Mode::Read);
        const auto transaction = file.beginReading();
        file.read(initial_.stores);
    } catch (const DatabaseError& fault) {
        if (fault.cause() != DatabaseError::Cause::Damaged) throw;
        setDamagedFileAside();
    }
}

void SuiteDisk::setDamagedFileAside() {
    std::error_code error;
    std::string aside;
    for (int n = 1; aside.empty() || std::filesystem::exists(aside, error); ++n) {
        aside = path_.string() + ".damaged-" + std::to_string(n);
    }
    std::filesystem::rename(path_, aside, error);
    if (error) throw DatabaseError(path_, "damaged, and cannot be set aside: " + error.message());
    // A log that is left would be applied to the new file. Usually there is none.
    std::filesystem::rename(path_.string() + "-wal", aside + "-wal", error);
    damageNotice_ = "the saves were damaged; the game keeps what could be read, and the file is now " + aside;

    file_.emplace(path_, suite_, SavesFile::Mode::Write);
    auto transaction = file_->beginWriting();
    file_->replace(initial_.stores);
    transaction.commit();
}

void SuiteDisk::readIfChanged(SavesFile& file, SuiteStores& state) {
    if (!file.changedElsewhere()) return;
    Stores latest;
    file.read(latest);
    state = {std::move(latest), ++revisionOnDisk_};
}

void SuiteDisk::refresh(SuiteStores& state) {
    if (!file_ || state.revision != revisionOnDisk_) return;
    const auto transaction = file_->beginReading();
    readIfChanged(*file_, state);
}

void SuiteDisk::change(SuiteStores& state, const Plan& plan) {
    if (path_.empty()) {
        state.stores.apply(plan(state.stores));
        return;
    }
    if (!file_) {
        // A change that is refused must not make a file.
        plan(state.stores);
        file_.emplace(path_, suite_, SavesFile::Mode::Write);
    }
    auto transaction = file_->beginWriting();
    const bool turnedBack = state.revision != revisionOnDisk_;
    if (!turnedBack) readIfChanged(*file_, state);
    const StoreChange change = plan(state.stores);
    if (turnedBack) file_->replace(state.stores);
    file_->write(change);
    transaction.commit();

    state.stores.apply(change);
    state.revision = ++revisionOnDisk_;
}

}  // namespace softkey::midp
