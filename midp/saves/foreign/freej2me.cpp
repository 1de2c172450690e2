// FreeJ2ME and FreeJ2ME-Plus give each game a folder. A store is one packed file, or since June 2025 a description and
// a file for each record.

#include <fmt/core.h>

#include <charconv>

#include "base/base64.h"
#include "base/os/files.h"
#include "base/text.h"
#include "midp/saves/foreign/layout.h"
#include "midp/suite/text_encoding.h"

namespace softkey::midp {
namespace {

constexpr char kFreej2me[] = "FreeJ2ME";
constexpr size_t kPackedHeaderSize = 6;
// The hash of the owner, which starts the names of a described store's files.
constexpr size_t kOwnerDigits = 8;

ForeignStore readPackedStore(const SourceTree& tree, const StoreFiles& files) {
    const Bytes file = tree.read(files.folder, files.mainFile);
    StoreBytes bytes(file);
    ForeignStore store{files.name};
    store.header.version = bytes.u16();
    store.header.nextId = bytes.u16();
    std::vector<ByteView> records(bytes.u16());
    for (ByteView& record : records) record = bytes.take(bytes.u16());

    const bool hasDate = !bytes.atEnd();
    if (hasDate) store.header.modified = bytes.integer<int64_t>();
    const bool hasIds = !bytes.atEnd();
    int32_t place = 0;
    for (const ByteView record : records) {
        const int32_t id = hasIds ? bytes.s32() : ++place;
        // The first generation deleted a record by emptying it.
        if (hasDate || !record.empty()) store.add(id, {record.begin(), record.end()});
    }
    if (!bytes.atEnd()) throw DamagedStore("its lengths do not add up, as happens with a record of 64 KB or more");
    return store;
}

bool readsAsPackedStore(const SourceTree& tree, const StoreFiles& files) {
    try {
        readPackedStore(tree, files);
        return true;
    } catch (const DamagedStore&) {
        return false;
    }
}

void addPackedStore(const SourceTree& tree, StoreFiles store, std::vector<StoreFiles>& stores) {
    // Read as a count, any two characters of text are at least this.
    constexpr int kLeastText = '\t' << 8;
    const SourceTree::File& file = tree.folders().at(store.folder).at(store.mainFile);
    if (file.size < kPackedHeaderSize || file.size > kSuiteQuota || store.mainFile.ends_with(".rsr")) return;
    const Bytes start = file.read(kPackedHeaderSize);
    LenientBigEndianReader bytes(start);
    const int version = bytes.u16();
    const int nextId = bytes.u16();
    const int count = bytes.u16();
    // Some releases added an empty record twice.
    if (version == 0 || nextId == 0 || count > 2 * nextId) return;

    store.read = readPackedStore;
    store.spell = withoutForbidden;
    store.spelling = withoutForbidden(readableText(store.mainFile));
    store.name = toUtf16(readableText(store.mainFile));
    store.isDoubtful = !readsAsPackedStore(tree, store);
    if (!store.isDoubtful || (nextId < kLeastText && count < kLeastText)) stores.push_back(std::move(store));
}

// It looks like JSON, but quotes and backslashes in its strings are not escaped. Each field has a line.
class StoreDescription {
public:
    explicit StoreDescription(ByteView file) {
        std::string text = narrowText(asText(file));
        // An editor that tidies JSON spreads the list of IDs over several lines.
        if (const size_t list = text.rfind("\"ids\":"); list != std::string::npos) {
            const auto begin = text.begin() + static_cast<ptrdiff_t>(list);
            std::replace_if(
                begin, std::find(begin, text.end(), ']'), [](char c) { return c == '\n' || c == '\r'; }, ' ');
        }
        for (std::string_view line : splitLines(text)) {
            line = trim(line);
            const size_t end = line.find("\":");
            if (!line.starts_with('"') || end == std::string_view::npos || end == 0) continue;
            if (line.ends_with(',')) line.remove_suffix(1);
            fields_.emplace(line.substr(1, end - 1), trim(line.substr(end + 2)));
        }
    }

    // Empty if it is absent.
    std::string text(const std::string& key) const {
        const auto found = fields_.find(key);
        if (found == fields_.end() || found->second.size() < 2) return "";
        return readableText(std::string_view(found->second).substr(1, found->second.size() - 2));
    }

    template <class Number>
    Number number(const std::string& key) const {
        return parse<Number>(field(key), key);
    }

    std::vector<int32_t> numbers(const std::string& key) const {
        std::string_view rest = field(key);
        if (!rest.starts_with('[') || !rest.ends_with(']')) throw DamagedStore("its " + key + " are cut short");
        std::vector<int32_t> numbers;
        for (rest = trim(rest.substr(1)); rest.size() > 1;) {
            const size_t end = std::min(rest.find(','), rest.size() - 1);
            numbers.push_back(parse<int32_t>(trim(rest.substr(0, end)), key));
            rest.remove_prefix(end + 1);
        }
        return numbers;
    }

private:
    const std::string& field(const std::string& key) const {
        const auto found = fields_.find(key);
        if (found == fields_.end()) throw DamagedStore("it lacks the field " + key);
        return found->second;
    }

    template <class Number>
    static Number parse(std::string_view text, const std::string& key) {
        Number value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size())
            throw DamagedStore("its field " + key + " has something other than a number");
        return value;
    }

    std::map<std::string, std::string> fields_;
};

ForeignStore readDescribedStore(const SourceTree& tree, const StoreFiles& files) {
    const StoreDescription description(tree.read(files.folder, files.mainFile));
    const std::vector<int32_t> ids = description.numbers("ids");
    if (const std::string version = description.text("rmsVersion"); !version.starts_with("1."))
        throw DamagedStore("its format has version " + excerpt(version) + ", and only 1 is known");
    ForeignStore store{files.name};
    store.header = {description.number<int32_t>("compatibleLastId"), description.number<int32_t>("modificationCount"),
                    description.number<int64_t>("lastModified")};
    if (description.number<int>("authentication") == 1)
        store.header.access = description.number<int>("otherWrite") ? StoreAccess::Writable : StoreAccess::Readable;
    for (const int32_t id : ids) store.add(id, files.readRecord(tree, id));
    return store;
}

// The name's length, and its Base64 in lower case. That cannot be decoded, but a guess can be checked against it.
std::string spellAsFileName(std::string_view name) {
    std::string encoded = toBase64(asBytes(name));
    std::ranges::replace(encoded, '=', '_');
    return fmt::format("{:02}{}", toUtf16(name).size(), asciiLower(encoded));
}

// A description is written in whatever encoding the PC had, so only its ASCII is sure.
std::string asciiLettersOf(std::string_view text) {
    std::string letters = asciiLower(text);
    std::erase_if(letters, [](char c) { return !isAsciiAlphanumeric(c); });
    return letters;
}

void addDescribedStore(const SourceTree& tree, StoreFiles store, const GameClues& game,
                       std::vector<StoreFiles>& stores) {
    const std::string stem = store.mainFile.substr(0, store.mainFile.rfind('.'));
    const StoreDescription description(tree.read(store.folder, store.mainFile));
    store.read = readDescribedStore;
    store.recordFiles = numberedFiles(tree.folders().at(store.folder), stem + ".", "");
    store.spell = spellAsFileName;
    store.spelling = stem.substr(kOwnerDigits);
    store.name = toUtf16(description.text("recordName"));
    if (const std::string owner = description.text("ownerName"); !owner.empty()) {
        const std::string vendor = description.text("ownerVendor");
        const auto isVendor = [&](const SuiteName& each) {
            return asciiLettersOf(each.vendor) == asciiLettersOf(vendor) || (each.vendor.empty() && vendor == "null");
        };
        const bool hasName = game.isCalled(owner) ||
                             (owner.find('?') != std::string::npos && store.whose == StoreFiles::Whose::ThisGame);
        store.whose = hasName && std::ranges::any_of(game.names, isVendor) ? StoreFiles::Whose::ThisGame
                                                                           : StoreFiles::Whose::Another;
        store.owner = owner + " by " + vendor;
    }
    stores.push_back(std::move(store));
}

// Whether it starts as the files of a described store do.
bool hasOwnerAndLength(const std::string& file) {
    return file.size() > kOwnerDigits + 2 && file.find_first_not_of("0123456789abcdef") >= kOwnerDigits + 2 &&
           file.find('.') != std::string::npos;
}

}  // namespace

std::vector<StoreFiles> findFreej2meStores(const SourceTree& tree, const std::string& folder, const GameClues& game) {
    StoreFiles store{kFreej2me, nullptr, folder};
    store.gameFolder = folder;
    if (game.isCalled(lastNameOf(folder))) store.whose = StoreFiles::Whose::ThisGame;
    // It converts a packed store only when the game opens it, so a folder may have both kinds. The described ones come
    // last, because they replace any of the same name.
    std::vector<StoreFiles> packed;
    std::vector<StoreFiles> described;
    for (const auto& [file, content] : tree.folders().at(folder)) {
        store.mainFile = file;
        if (!hasOwnerAndLength(file)) {
            addPackedStore(tree, store, packed);
        } else if (file.ends_with(".rms") && content.size <= kSuiteQuota) {
            addDescribedStore(tree, store, game, described);
        }
    }
    packed.insert(packed.end(), described.begin(), described.end());
    return packed;
}

}  // namespace softkey::midp
