#include "base/archive/archive_parts.h"

#include "base/archive/state_error.h"
#include "base/byte_reader.h"
#include "base/os/files.h"

namespace softkey {

ArchiveParts ArchiveParts::split(ByteView archive) {
    LenientLittleEndianReader reader(archive);
    const ByteView bulk = reader.take(reader.u32());
    if (reader.overran() || reader.remaining() > kLargestStructure) {
        throw StateError("it is damaged: its parts have impossible sizes");
    }
    return {bulk, asText(reader.rest())};
}

Bytes ArchiveParts::join() const {
    if (bulk.size() > UINT32_MAX || structure.size() > kLargestStructure) {
        throw StateError("the games hold too much to be written down");
    }
    Bytes archive;
    archive.reserve(sizeof(uint32_t) + bulk.size() + structure.size());
    appendLittleEndian(archive, bulk.size(), sizeof(uint32_t));
    archive.insert(archive.end(), bulk.begin(), bulk.end());
    archive.insert(archive.end(), structure.begin(), structure.end());
    return archive;
}

}  // namespace softkey
