// J2ME Loader gives each game a folder, with a header for each store and a file for each record.

#include "base/os/files.h"
#include "base/text.h"
#include "midp/saves/foreign/layout.h"
#include "midp/suite/text_encoding.h"

namespace softkey::midp {
namespace {

Bytes readLoaderRecord(const SourceTree& tree, const StoreFiles& files, int32_t id) {
    const Bytes file = files.readRecord(tree, id);
    LenientBigEndianReader bytes(file);
    const int32_t statedId = bytes.s32();
    bytes.take(4);  // the tag
    const ByteView data = bytes.take(bytes.u32());
    if (bytes.overran() || statedId != id) throw DamagedStore(files.recordFiles.at(id) + " is damaged or cut short");
    return {data.begin(), data.end()};
}

ForeignStore readLoaderStore(const SourceTree& tree, const StoreFiles& files) {
    const Bytes header = tree.read(files.folder, files.mainFile);
    StoreBytes bytes(header);
    if (asText(bytes.take(6)) != "MIDRMS") throw DamagedStore("it is not the header of a record store");
    const int major = bytes.u8();
    bytes.take(1);  // the minor version
    if (major != 3) throw DamagedStore("its format has version " + std::to_string(major) + ", and only 3 is known");
    if (bytes.u8() != 0) throw DamagedStore("it is encrypted");
    ForeignStore store{fromModifiedUtf8(asText(bytes.take(bytes.u16())))};
    store.header.modified = bytes.integer<int64_t>();
    store.header.version = bytes.s32();
    // The access is always written as zeros. The count includes any records that it mistook for this store's.
    bytes.take(9);
    if (!bytes.atEnd()) store.header.nextId = std::min(bytes.s32(), INT32_MAX - 1) + 1;
    for (const auto& [id, file] : files.recordFiles) store.add(id, readLoaderRecord(tree, files, id));
    return store;
}

// A second copy of a game gets a folder that ends in _1, and so on.
bool isLoaderFolderOf(const GameClues& game, const std::string& name) {
    const size_t mark = name.find_last_not_of("0123456789");
    const bool isNumbered = mark != std::string::npos && name[mark] == '_';
    return game.isCalled(name) || (isNumbered && game.isCalled(name.substr(0, mark)));
}

}  // namespace

std::vector<StoreFiles> findJ2meLoaderStores(const SourceTree& tree, const std::string& folder, const GameClues& game) {
    const SourceTree::Folder& files = tree.folders().at(folder);
    std::vector<StoreFiles> stores;
    for (const auto& [file, content] : files) {
        if (!file.ends_with(".rsh")) continue;
        const std::string name = file.substr(0, file.rfind('.'));
        StoreFiles store{"J2ME Loader", readLoaderStore, folder, file, numberedFiles(files, name + ".", ".rsr")};
        store.gameFolder = folder;
        if (isLoaderFolderOf(game, lastNameOf(folder))) store.whose = StoreFiles::Whose::ThisGame;
        store.spell = withoutForbidden;
        store.spelling = withoutForbidden(readableText(name));
        store.name = toUtf16(store.spelling);
        stores.push_back(std::move(store));
    }
    return stores;
}

}  // namespace softkey::midp
