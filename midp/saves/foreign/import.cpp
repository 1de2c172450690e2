#include "midp/saves/foreign/import.h"

#include <fmt/core.h>

#include "base/first_bytes.h"
#include "base/os/files.h"
#include "base/os/paths.h"

namespace softkey::midp {
namespace {

ImportOutcome outcomeWithDamage(std::string summary, std::vector<std::string> notes, const std::string& damage) {
    if (!damage.empty()) notes.push_back(damage);
    return {std::move(summary), std::move(notes)};
}

}  // namespace

ImportOutcome importAnySaves(const GameSaves& saves, const Suite& suite, const std::filesystem::path& path,
                             std::optional<size_t> choice) {
    namespace fs = std::filesystem;
    // The names of the folders above it tell the store and its game.
    std::error_code error;
    const std::string whole = pathText(realPath(path, error));
    if (error) throw SavesError(path, error);
    const bool isFolder = fs::is_directory(whole, error);
    const Bytes start = firstBytesOf(whole, 16);
    if (asText(start).starts_with("SQLite format 3")) return outcomeWithDamage("Imported", {}, saves.importFrom(path));

    const bool isZip = asText(start).starts_with("PK\3\4");
    const bool isOneFile = !isZip && !isFolder;
    const std::string folder = isOneFile ? pathText(toPath(whole).parent_path()) : whole;
    const SourceTree tree = isZip ? SourceTree::ofZip(whole) : SourceTree::ofFolder(folder, isFolder);
    const std::optional<ForeignSaves> found =
        readForeignSaves(tree, cluesOf(suite, saves.key()), {isOneFile ? lastNameOf(whole) : "", choice});
    if (!found) {
        throw SavesError(path, isOneFile ? "not a saves file of Softkey, KEmulator, FreeJ2ME or J2ME Loader, or one "
                                           "that is damaged or parted from the files that lay beside it"
                                         : "holds no record stores of KEmulator, FreeJ2ME or J2ME Loader");
    }
    const size_t count = found->stores.all().size();
    return outcomeWithDamage(
        fmt::format("Imported {} record store{} from {}", count, count == 1 ? "" : "s", found->emulator), found->notes,
        saves.importStores(found->stores, found->isOneStore));
}

}  // namespace softkey::midp
