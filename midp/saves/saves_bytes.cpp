#include "midp/saves/saves_bytes.h"

#include "base/byte_reader.h"
#include "midp/saves/entries.h"

namespace softkey::midp {
namespace {

// Each entry is its kind (1), its number (4), and its name and its data, each after a length (4).
class EntriesInBytes : public EntryWriter {
public:
    Bytes bytes;

private:
    void put(const Entry& entry) override {
        appendBigEndian(bytes, entry.kind, 1);
        appendBigEndian(bytes, entry.id, 4);
        for (const ByteView part : {entry.name, entry.data}) {
            appendBigEndian(bytes, part.size(), 4);
            bytes.insert(bytes.end(), part.begin(), part.end());
        }
    }
    void erase(Entry::Kind /*kind*/, ByteView /*name*/, int64_t /*first*/, int64_t /*last*/) override {}
};

}  // namespace

Bytes encodeSaves(const SaveData& data) {
    EntriesInBytes writer;
    writer.writeAll(data);
    return std::move(writer.bytes);
}

std::optional<SaveData> decodeSaves(ByteView bytes) {
    SavesContents contents;
    EntryReader entries(contents);
    entries.take({Entry::Game, {}, kSavesVersion});
    for (LenientBigEndianReader reader(bytes); !reader.atEnd();) {
        const Entry entry{reader.u8(), {}, reader.u32()};
        const ByteView name = reader.take(reader.u32());
        const ByteView data = reader.take(reader.u32());
        if (reader.overran() || entry.kind < Entry::Store || !entries.take({entry.kind, name, entry.id, data}))
            return std::nullopt;
        if (contents.data.stores.size() > kSuiteQuota || contents.data.files.usedBytes() > kFileQuota)
            return std::nullopt;
    }
    return entries.isComplete() ? std::optional(std::move(contents.data)) : std::nullopt;
}

}  // namespace softkey::midp
