#include "midp/saves/saves_disk.h"

#include "base/os/folder_lock.h"
#include "base/text.h"
#include "midp/saves/saves_upkeep.h"

namespace softkey::midp {
namespace {

template <class Held, class Key>
void hold(Held& held, const Key& key, Time now) {
    HeldChange& change = held.try_emplace(key, HeldChange{now, now}).first->second;
    if (change.due == kNever) change.first = now;
    change.due = std::min(now + HeldChange::kQuiet, change.first + HeldChange::kOldest);
}

// A file needs the directories above it, and a directory that has gone takes along what it held.
void selectFile(const SuiteSaves& state, const std::string& key, std::set<std::string>& selected) {
    for (size_t end = key.size(); end != std::string::npos && end > 0; end = key.rfind('/', end - 1)) {
        if (state.heldFiles.contains(key.substr(0, end))) selected.insert(key.substr(0, end));
    }
    const std::string inside = key + '/';
    for (auto next = state.heldFiles.lower_bound(inside);
         next != state.heldFiles.end() && next->first.starts_with(inside); ++next) {
        selected.insert(next->first);
    }
}

// Makes the held changes again, in saves that another instance has written.
void carryHeldChanges(const SuiteSaves& state, SaveData& latest) {
    for (const auto& [name, held] : state.heldStores) {
        latest.stores.apply({StoreChange::Kind::EraseStore, name});
        if (const Store* store = state.data.stores.find(name))
            latest.stores.apply({StoreChange::Kind::PutHeader, name, store->header});
    }
    for (const auto& [key, held] : state.heldFiles) {
        latest.files.erase(key);
        if (const FileNode* node = state.data.files.find(key)) latest.files.put(*node);
    }
}

}  // namespace

SavesDisk::SavesDisk(std::filesystem::path folder, SavesKey key) : folder_(std::move(folder)), key_(std::move(key)) {
    if (folder_.empty()) return;
    const FolderLock lock(pathText(folder_));
    found_ = findSaves(folder_, key_);
    if (!found_.exists) return;
    try {
        settleSaves(found_, key_.build);
        // The last run may have been killed before it made its copy.
        GoodCopies(found_.path).keep(found_.contents, CopyReason::Played);
        path_ = found_.path;
        SavesFile& file = file_.emplace(path_, SavesFile::Mode::Write);
        const auto transaction = file.beginReading();
        found_.contents = file.read();
        file.noteSeen();
        filesOnDisk_ = found_.contents.data.files.all();
    } catch (const SavesError&) {
        // On a full or read-only disk the game still reads its saves. Its first write tries again, and says why not.
        file_.reset();
    }
}

void SavesDisk::open() {
    if (file_) return;
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error) throw SavesError(folder_, error);
    const FolderLock lock(pathText(folder_));
    // Another game of this name may have taken the place meanwhile.
    FoundSaves found = findSaves(folder_, key_);
    settleSaves(found, key_.build);
    path_ = found.path;
    file_.emplace(path_, SavesFile::Mode::Write);
}

void SavesDisk::readIfChanged(SavesFile& file, SuiteSaves& state) {
    if (!file.changedElsewhere()) return;
    SaveData latest = file.read().data;
    file.noteSeen();
    filesOnDisk_ = latest.files.all();
    carryHeldChanges(state, latest);
    state.data = std::move(latest);
    state.revision = ++revisionOnDisk_;
}

void SavesDisk::refresh(SuiteSaves& state) {
    if (!file_ || state.revision != revisionOnDisk_) return;
    try {
        const auto transaction = file_->beginReading();
        readIfChanged(*file_, state);
    } catch (const SavesError& error) {
        // The game's own saves are whole, and its next write mends the file.
        if (error.cause() != SavesError::Cause::Damaged) throw;
    }
}

void SavesDisk::changeStore(SuiteSaves& state, const Plan& plan, Time now) {
    // A change that is refused must not make a file.
    const StoreChange change = plan(state.data.stores);
    if (folder_.empty()) return state.data.stores.apply(change);
    const std::u16string name(change.store);
    const bool isHeld = state.heldStores.contains(name);
    if (change.kind == StoreChange::Kind::EraseStore || (isHeld && change.kind == StoreChange::Kind::PutHeader)) {
        state.data.stores.apply(change);
        return hold(state.heldStores, name, now);
    }
    Selection held;
    if (isHeld) held.stores.insert(name);
    try {
        write(state, held, plan, now);
    } catch (const SavesError&) {
        // The new save could not be written, so the old one stays for good.
        if (isHeld) state.heldStores.at(name).due = kNever;
        throw;
    }
}

void SavesDisk::holdFile(SuiteSaves& state, std::string_view path, Time now) {
    if (!folder_.empty()) hold(state.heldFiles, asciiLower(path), now);
}

void SavesDisk::saveFiles(SuiteSaves& state, const std::vector<std::string>& paths, Time now) {
    Selection held;
    for (const std::string& path : paths) selectFile(state, asciiLower(path), held.files);
    if (!held.files.empty()) write(state, held, nullptr, now);
}

void SavesDisk::saveDue(SuiteSaves& state, Time now) {
    Selection held;
    // If the write fails, they wait for another turn.
    const auto takeIfDue = [now](HeldChange& change) {
        if (change.due > now) return false;
        change = {now, now + HeldChange::kQuiet};
        return true;
    };
    for (auto& [name, change] : state.heldStores) {
        if (takeIfDue(change)) held.stores.insert(name);
    }
    for (auto& [key, change] : state.heldFiles) {
        if (takeIfDue(change)) selectFile(state, key, held.files);
    }
    if (!held.stores.empty() || !held.files.empty()) write(state, held, nullptr, now);
}

void SavesDisk::finish(SuiteSaves& state, Time now) {
    saveDue(state, now + HeldChange::kQuiet);
    if (!hasWritten_) return;
    try {
        keepCopyOfRun(readSavesFile(path_));
    } catch (const SavesError& error) {
        if (error.cause() != SavesError::Cause::Damaged) throw;
        startAfresh();
        write(state, {}, nullptr, now);
        keepCopyOfRun(readSavesFile(path_));
    }
}

// For a file that was damaged during the run. The game's own saves are whole, and will replace whatever the search
// falls back on.
void SavesDisk::startAfresh() {
    file_.reset();
    ++revisionOnDisk_;
}

void SavesDisk::withWholeFile(const std::function<void(SavesFile&)>& work) {
    try {
        open();
        work(file_.value());
    } catch (const SavesError& error) {
        if (error.cause() != SavesError::Cause::Damaged) throw;
        startAfresh();
        open();
        work(file_.value());
    }
}

void SavesDisk::write(SuiteSaves& state, const Selection& held, const Plan& plan, Time now) {
    withWholeFile([&](SavesFile& file) { writeTo(file, state, held, plan, now); });
}

void SavesDisk::writeTo(SavesFile& file, SuiteSaves& state, const Selection& held, const Plan& plan, Time now) {
    auto transaction = file.beginWriting();
    const bool turnedBack = state.revision != revisionOnDisk_;
    if (!turnedBack) readIfChanged(file, state);
    const std::optional<StoreChange> change = plan ? std::optional(plan(state.data.stores)) : std::nullopt;
    if (turnedBack) {
        const SavesContents newer = file.read();
        GoodCopies(path_).keep(newer, CopyReason::Rewound);
        file.replace({newer.owner, state.data});
    } else {
        if (!held.stores.empty()) keepBeforeDeleting(file, now);
        writeHeld(file, state, held);
    }
    if (change) file.write(*change);
    // From here on, only another instance's writes count as news.
    file.noteSeen();
    file.commit(transaction);

    if (change) state.data.stores.apply(*change);
    if (turnedBack) {
        filesOnDisk_ = state.data.files.all();
        state.heldStores.clear();
        state.heldFiles.clear();
    }
    for (const std::u16string& name : held.stores) state.heldStores.erase(name);
    for (const std::string& key : held.files) {
        state.heldFiles.erase(key);
        filesOnDisk_.erase(key);
        if (const FileNode* node = state.data.files.find(key)) filesOnDisk_[key] = *node;
    }
    state.revision = ++revisionOnDisk_;
    hasWritten_ = true;
}

void SavesDisk::writeHeld(SavesFile& file, const SuiteSaves& state, const Selection& held) const {
    for (const std::u16string& name : held.stores) {
        file.write({StoreChange::Kind::EraseStore, name});
        if (const Store* store = state.data.stores.find(name))
            file.write({StoreChange::Kind::PutHeader, name, store->header});
    }
    for (const std::string& key : held.files) {
        const auto before = filesOnDisk_.find(key);
        file.writeFile(key, before == filesOnDisk_.end() ? nullptr : &before->second, state.data.files.find(key));
    }
}

// A store that is made again may be killed with only some of its records, so what the run had saved is copied first.
// Some games save in this way every few seconds, and a copy waits for the disk.
void SavesDisk::keepBeforeDeleting(SavesFile& file, Time now) {
    constexpr Time kInterval = std::chrono::minutes(1);
    if (copiedBeforeDeletingAt_ && now < *copiedBeforeDeletingAt_ + kInterval) return;
    keepCopyOfRun(file.read());
    if (hasWritten_) copiedBeforeDeletingAt_ = now;
}

void SavesDisk::keepCopyOfRun(const SavesContents& contents) {
    if (auto copy = GoodCopies(path_).keep(contents, CopyReason::Played, copyOfRun_)) copyOfRun_ = std::move(*copy);
}

void SavesDisk::overwrite(const SaveData& data, bool keepsCopy) {
    if (!folder_.empty()) withWholeFile([&](SavesFile& file) { overwriteIn(file, data, keepsCopy); });
}

void SavesDisk::overwriteIn(SavesFile& file, const SaveData& data, bool keepsCopy) {
    auto transaction = file.beginWriting();
    const SavesContents before = file.read();
    if (keepsCopy || file.changedElsewhere()) GoodCopies(path_).keep(before, CopyReason::Rewound);
    file.replace({before.owner, data});
    file.noteSeen();
    file.commit(transaction);
    hasWritten_ = true;
}

void SavesDisk::keepCopyOfWrites() {
    if (hasWritten_) keepCopyOfRun(readSavesFile(path_));
}

void SavesDisk::replace(const SaveData& data) {
    open();
    SavesFile& file = file_.value();
    auto transaction = file.beginWriting();
    SavesContents contents = file.read();
    GoodCopies(path_).keep(contents, CopyReason::Replaced);
    contents.data = data;
    file.replace(contents);
    file.commit(transaction);
    ++revisionOnDisk_;
    try {
        GoodCopies(path_).keep(contents, CopyReason::PutInPlace);
    } catch (const SavesError&) {
        // The saves are in place, and the game's next start makes the copy.
        return;
    }
}

}  // namespace softkey::midp
