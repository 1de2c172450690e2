#include "midp/saves/entries.h"

#include <zlib.h>

#include "base/byte_reader.h"
#include "base/os/files.h"
#include "base/text.h"

namespace softkey::midp {
namespace {

// A file is kept in pieces, so that adding to a long one does not rewrite it.
constexpr size_t kPieceSize = 16 << 10;

using EntryBytes = BigEndianReader<std::out_of_range>;

Bytes encodeStoreName(std::u16string_view name) {
    Bytes bytes;
    for (const char16_t unit : name) appendBigEndian(bytes, unit, 2);
    return bytes;
}

ByteView pieceOf(const FileNode* node, size_t number) {
    const size_t start = number * kPieceSize;
    if (!node || start >= node->contents->size()) return {};
    return ByteView(*node->contents).subspan(start, std::min(kPieceSize, node->contents->size() - start));
}

}  // namespace

std::u16string decodeStoreName(ByteView bytes) {
    std::u16string name;
    for (size_t i = 0; i + 1 < bytes.size(); i += 2) name += static_cast<char16_t>(bytes[i] << 8 | bytes[i + 1]);
    return name;
}

int64_t Entry::checksum() const {
    Bytes head;
    for (const int64_t number : {kind, id, static_cast<int64_t>(name.size())}) appendBigEndian(head, number, 8);
    uLong crc = 0;
    for (const ByteView part : {ByteView(head), name, data}) {
        // A null pointer would start it afresh.
        if (!part.empty()) crc = crc32_z(crc, part.data(), part.size());
    }
    return static_cast<int64_t>(crc);
}

void EntryWriter::writeOwner(const SavesOwner& owner) {
    put({Entry::Game, asBytes(owner.name.vendor), kSavesVersion, asBytes(owner.name.name)});
    erase(Entry::Build, {}, 0, INT64_MAX);
    int64_t number = 0;
    for (const BuildTraits& build : owner.builds) {
        Bytes bytes;
        for (const uint32_t trait : build) appendBigEndian(bytes, trait, 4);
        put({Entry::Build, {}, number++, bytes});
    }
}

void EntryWriter::write(const StoreChange& change) {
    const Bytes name = encodeStoreName(change.store);
    if (change.kind == StoreChange::Kind::EraseStore) {
        erase(Entry::Record, name, 0, INT64_MAX);
        erase(Entry::Store, name, 0, 0);
        return;
    }
    Bytes header;
    appendBigEndian(header, change.header.nextId, 4);
    appendBigEndian(header, change.header.version, 4);
    appendBigEndian(header, change.header.modified, 8);
    appendBigEndian(header, static_cast<uint64_t>(change.header.access), 1);
    put({Entry::Store, name, 0, header});
    if (change.kind == StoreChange::Kind::PutRecord) put({Entry::Record, name, change.recordId, change.data});
    if (change.kind == StoreChange::Kind::EraseRecord) erase(Entry::Record, name, change.recordId, change.recordId);
}

void EntryWriter::writeFile(const std::string& key, const FileNode* before, const FileNode* after) {
    const ByteView name = asBytes(key);
    if (after && !isBuiltIn(*after)) {
        Bytes header;
        appendBigEndian(header, after->isDirectory, 1);
        appendBigEndian(header, after->modified, 8);
        appendBigEndian(header, after->contents->size(), 8);
        header.insert(header.end(), after->path.begin(), after->path.end());
        put({Entry::File, name, 0, header});
    } else if (before && !isBuiltIn(*before)) {
        erase(Entry::File, name, 0, 0);
    }
    int64_t number = 0;
    for (ByteView piece; !(piece = pieceOf(after, number)).empty(); ++number) {
        if (asText(piece) != asText(pieceOf(before, number))) put({Entry::Piece, name, number, piece});
    }
    if (!pieceOf(before, number).empty()) erase(Entry::Piece, name, number, INT64_MAX);
}

void EntryWriter::writeAll(const SaveData& data) {
    for (const auto& [name, store] : data.stores.all()) {
        write({StoreChange::Kind::PutHeader, name, store->header});
        const Bytes encoded = encodeStoreName(name);
        for (const auto& [id, record] : store->records) put({Entry::Record, encoded, id, *record});
    }
    for (const auto& [key, node] : data.files.all()) writeFile(key, nullptr, &node);
}

bool EntryReader::take(const Entry& entry) {
    try {
        switch (entry.kind) {
            case Entry::Game:
                into_.owner.name = {std::string(asText(entry.name)), std::string(asText(entry.data))};
                return hasGame_ = entry.id == kSavesVersion;
            case Entry::Build: return takeBuild(entry);
            case Entry::Store: return takeStore(entry);
            case Entry::Record: return takeRecord(entry);
            case Entry::File: return takeFile(entry);
            case Entry::Piece: return takePiece(entry);
            default: return false;
        }
    } catch (const std::out_of_range&) {
        return false;
    }
}

bool EntryReader::takeBuild(const Entry& entry) {
    BuildTraits build;
    for (EntryBytes bytes(entry.data); !bytes.atEnd();) build.push_back(bytes.u32());
    if (!std::ranges::is_sorted(build)) return false;
    into_.owner.builds.push_back(std::move(build));
    return true;
}

bool EntryReader::takeStore(const Entry& entry) {
    EntryBytes bytes(entry.data);
    const StoreHeader header{bytes.s32(), bytes.s32(), static_cast<int64_t>(bytes.number(8)), StoreAccess{bytes.u8()}};
    const std::u16string name = decodeStoreName(entry.name);
    if (header.nextId < 1 || header.access > StoreAccess::Writable || into_.data.stores.find(name)) return false;
    into_.data.stores.apply({StoreChange::Kind::PutHeader, name, header});
    return true;
}

bool EntryReader::takeRecord(const Entry& entry) {
    const std::u16string name = decodeStoreName(entry.name);
    const Store* store = into_.data.stores.find(name);
    if (!store || entry.id < 1 || entry.id >= store->header.nextId) return false;
    into_.data.stores.apply(
        {StoreChange::Kind::PutRecord, name, store->header, static_cast<int32_t>(entry.id), entry.data});
    return true;
}

bool EntryReader::takeFile(const Entry& entry) {
    EntryBytes bytes(entry.data);
    UnfinishedFile file;
    file.node.isDirectory = bytes.u8() != 0;
    file.node.modified = static_cast<int64_t>(bytes.number(8));
    file.size = bytes.number(8);
    file.node.path = asText(bytes.rest());
    const std::string key = asciiLower(file.node.path);
    if (!isLegalFilePath(file.node.path) || key != asText(entry.name) || (file.node.isDirectory && file.size != 0))
        return false;
    unfinished_[key] = std::move(file);
    return finishIfWhole(key);
}

bool EntryReader::takePiece(const Entry& entry) {
    const auto found = unfinished_.find(std::string(asText(entry.name)));
    if (found == unfinished_.end()) return false;
    Bytes& contents = found->second.node.contents.edit();
    const bool isNext = contents.size() % kPieceSize == 0 && std::cmp_equal(entry.id, contents.size() / kPieceSize);
    if (!isNext || entry.data.size() != std::min<uint64_t>(kPieceSize, found->second.size - contents.size()))
        return false;
    contents.insert(contents.end(), entry.data.begin(), entry.data.end());
    return finishIfWhole(found->first);
}

bool EntryReader::finishIfWhole(const std::string& key) {
    const auto found = unfinished_.find(key);
    if (found->second.node.contents->size() != found->second.size) return true;
    // Two instances of a game may between them pass the limit a little.
    const bool fits = into_.data.files.all().size() < 2 * kMaxFiles && into_.data.files.put(found->second.node);
    unfinished_.erase(found);
    return fits;
}

}  // namespace softkey::midp
