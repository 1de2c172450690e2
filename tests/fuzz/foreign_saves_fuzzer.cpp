// A folder of another emulator's saves. The input is its files in a row: a path, a zero, a length of two bytes and the
// content. An input that begins as a database is one of Softkey's own files, as `softkey saves import` takes them.

#include <cstdlib>

#include "base/byte_reader.h"
#include "base/zip_archive.h"
#include "midp/saves/foreign/foreign_saves.h"
#include "midp/saves/saves_file.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {
namespace {

using namespace midp;

// A store that breaks these would make a saves file that Softkey refuses to read back.
void checkStores(const std::optional<ForeignSaves>& saves) {
    if (!saves) return;
    if (saves->stores.size() > kSuiteQuota) std::abort();
    for (const auto& [name, store] : saves->stores.all()) {
        if (name.empty() || name.size() > kLongestStoreName || store->header.nextId < 1) std::abort();
        for (const auto& [id, record] : store->records) {
            if (id < 1 || id >= store->header.nextId) std::abort();
        }
    }
}

// What can be read, or salvaged, must make a file that is whole.
void tryAsSavesFile(ByteView input) {
    const std::string path = writeScratchFile("input.saves", input);
    SavesContents contents;
    try {
        contents = readSavesFile(path);
    } catch (const SavesError&) {
        try {
            contents = SavesFile::salvage(path);
        } catch (const SavesError&) {
            return;
        }
    }
    if (readSavesFile(writeScratchFile("again.saves", SavesFile::imageOf(contents))).data != contents.data)
        std::abort();
}

}  // namespace

void tryInput(ByteView input) {
    if (asText(input).starts_with("SQLite")) return tryAsSavesFile(input);
    SourceTree tree("/saves");
    for (LenientBigEndianReader bytes(input); !bytes.atEnd();) {
        const std::string path(asText(bytes.take(std::min(asText(bytes.rest()).find('\0'), bytes.remaining()))));
        bytes.u8();
        const ByteView content = bytes.take(bytes.u16());
        tree.add(path, {content.size(), [content](size_t /*count*/) { return Bytes(content.begin(), content.end()); }});
    }
    const GameClues game{{{"Softkey", "Save tests"}}, "Saver", {u"slot", u"/a:b?", u"/gaps", u"存档 é"}, {u"/gaps"}};
    for (const ForeignRequest& request : {ForeignRequest{}, ForeignRequest{"", 1}, ForeignRequest{"idx", 0}}) {
        try {
            checkStores(readForeignSaves(tree, game, request));
        } catch (const SavesError&) {
            continue;
        }
    }
}

std::vector<Bytes> seeds() {
    constexpr size_t kLongestSeedFile = 1000;
    std::vector<Bytes> found{readInput(SOFTKEY_SOURCE_DIR "/tests/fixtures/saves-1/Fixture-c5eb1879.saves")};
    SavesContents own{{{"Softkey", "Save tests"}, {{1, 2}}},
                      readSavesFile(writeScratchFile("seed.saves", found[0])).data};
    own.data.files.put({"C/levels/a.dat", false, 1, Shared<Bytes>(Bytes{1, 2})});
    found.push_back(SavesFile::imageOf(own));
    for (const Bytes& zip : filesIn(SOFTKEY_SOURCE_DIR "/tests/fixtures/other-emulators", ".zip")) {
        const ZipArchive archive(zip);
        Bytes& seed = found.emplace_back();
        for (const auto& [path, entry] : archive.entries()) {
            Bytes content = archive.read(path).value();
            // A file that is only a record stays whole when it is cut. Any other is left out.
            if (content.size() > kLongestSeedFile) {
                if (!path.ends_with("4.rms") && !path.ends_with(".4")) continue;
                content.resize(1);
            }
            seed.insert(seed.end(), path.begin(), path.end());
            seed.insert(seed.end(),
                        {0, static_cast<uint8_t>(content.size() >> 8), static_cast<uint8_t>(content.size())});
            seed.insert(seed.end(), content.begin(), content.end());
        }
    }
    return found;
}

}  // namespace softkey::fuzz
