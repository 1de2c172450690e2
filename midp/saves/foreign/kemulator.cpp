// KEmulator gives each store a folder, with an index and a file for each record.

#include <optional>

#include "base/base64.h"
#include "base/os/files.h"
#include "base/text.h"
#include "midp/saves/foreign/layout.h"
#include "midp/suite/text_encoding.h"

namespace softkey::midp {
namespace {

// The name is UTF-8 in Base64, with a hyphen for each slash.
std::optional<std::string> decodeKemulatorName(std::string folder) {
    std::ranges::replace(folder, '-', '/');
    const std::optional<Bytes> bytes = decodeBase64(folder);
    if (!bytes || bytes->empty()) return std::nullopt;
    std::string name(asText(*bytes));
    if (toUtf8(toUtf16(name)) != name) return std::nullopt;
    return name;
}

std::string withoutLeadingSlash(std::string_view name) {
    return std::string(name.substr(name.starts_with('/') ? 1 : 0));
}

ForeignStore readKemulatorStore(const SourceTree& tree, const StoreFiles& files) {
    if (files.name.empty()) throw DamagedStore("its folder has been renamed, and that name was the store's");
    const Bytes index = tree.read(files.folder, files.mainFile);
    StoreBytes bytes(index);
    ForeignStore store{files.name, {.nextId = bytes.s32()}};
    for (uint32_t count = bytes.u32(); count > 0; --count) {
        const int32_t id = bytes.s32();
        store.add(id, files.readRecord(tree, id));
    }
    if (bytes.atEnd()) return store;
    store.header.modified = bytes.integer<int64_t>();
    store.header.version = bytes.s32();
    const bool isShared = bytes.s32() == 1;
    const bool isWritable = bytes.u8() != 0;
    if (isShared) store.header.access = isWritable ? StoreAccess::Writable : StoreAccess::Readable;
    return store;
}

void findKemulatorOwner(StoreFiles& store, const GameClues& game) {
    const std::string owner = decodeKemulatorName(lastNameOf(store.gameFolder)).value_or("");
    if (owner.find('_') == std::string::npos) return;
    // It says "null" for a vendor that the manifest leaves out.
    const auto isOwner = [&](const SuiteName& each) {
        return owner == each.vendor + "_" + each.name || (each.vendor.empty() && owner == "null_" + each.name);
    };
    store.owner = owner;
    store.whose = std::ranges::any_of(game.names, isOwner) ? StoreFiles::Whose::ThisGame : StoreFiles::Whose::Another;
}

}  // namespace

std::vector<StoreFiles> findKemulatorStores(const SourceTree& tree, const std::string& folder, const GameClues& game) {
    const SourceTree::Folder& files = tree.folders().at(folder);
    std::vector<StoreFiles> stores;
    for (const auto& [file, content] : files) {
        if (file != "idx" && !file.ends_with(".idx")) continue;
        StoreFiles store{"KEmulator", readKemulatorStore, folder, file};
        store.gameFolder = parentOf(folder);
        if (file == "idx") {
            store.name = toUtf16(decodeKemulatorName(lastNameOf(folder)).value_or(""));
            store.recordFiles = numberedFiles(files, "", ".rms");
            findKemulatorOwner(store, game);
            if (store.name.empty() && store.recordFiles.empty()) continue;
        } else {
            const std::string name = file.substr(0, file.rfind('.'));
            store.recordFiles = numberedFiles(files, name + "_", ".rms");
            // Other programs have files that end in .idx too.
            if (lastNameOf(folder) != "." + name) {
                if (store.recordFiles.empty()) continue;
                store.gameFolder = folder;
            }
            store.whose = StoreFiles::Whose::Everyone;
            store.spell = withoutLeadingSlash;
            store.spelling = readableText(name);
            store.name = toUtf16(store.spelling);
        }
        stores.push_back(std::move(store));
    }
    return stores;
}

}  // namespace softkey::midp
