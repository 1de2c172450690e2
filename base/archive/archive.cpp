#include "base/archive/archive.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/archive/archive_parts.h"
#include "base/os/files.h"

namespace softkey {
namespace {

using Json = nlohmann::json;

// A few bytes of JSON can stand for a large struct, so what they become is limited too.
constexpr uint64_t kMostReserved = uint64_t{1} << 30;

bool isPlainText(std::string_view text) {
    constexpr size_t kLongest = 256;
    return text.size() <= kLongest && std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

}  // namespace

struct Archive::Document {
    struct Place {
        // Null where a state that is being loaded has nothing.
        Json* node;
        // Null for an item of a list.
        const char* tag;
        size_t index;
    };

    Json& node() const { return *places.back().node; }

    Json root = Json::object();
    std::vector<Place> places{{&root, nullptr, 0}};
    Bytes writtenBulk;
    ByteView bulk;
    uint64_t bulkTaken = 0;
    uint64_t reserved = 0;
};

Bytes Archive::save(const std::function<void(Archive&)>& serialize) {
    Document document;
    Archive archive(document, false);
    serialize(archive);
    return ArchiveParts{document.writtenBulk, document.root.dump()}.join();
}

void Archive::load(ByteView bytes, const std::function<void(Archive&)>& serialize) {
    const ArchiveParts parts = ArchiveParts::split(bytes);
    Document document;
    document.bulk = parts.bulk;
    document.root = Json::parse(parts.structure.begin(), parts.structure.end(), nullptr, false);
    if (!document.root.is_object()) throw StateError("it is damaged: its structure cannot be read");
    Archive archive(document, true);
    serialize(archive);
}

void Archive::refuse(const std::string& fault) const {
    std::string path;
    for (const Document::Place& place : std::span(document_.places).subspan(1)) {
        path += place.tag ? fmt::format("{}{}", path.empty() ? "" : ".", place.tag) : fmt::format("[{}]", place.index);
    }
    throw StateError(fmt::format("{}: {}{}{}", isLoading_ ? "it is damaged" : "it cannot be written down", path,
                                 path.empty() ? "" : ": ", fault));
}

bool Archive::isPresent() const {
    return document_.places.back().node && !document_.node().is_null();
}

void Archive::reserve(uint64_t bytes) {
    require(bytes <= kMostReserved - document_.reserved, "it would take too much memory");
    document_.reserved += bytes;
}

void Archive::enter(const char* tag) {
    Json* child = nullptr;
    if (!isLoading_) {
        child = &document_.node()[tag];
        if (!child->is_null()) throw std::logic_error(fmt::format("the tag \"{}\" is used twice", tag));
    } else if (isPresent()) {
        require(document_.node().is_object(), "it is not a set of fields");
        const auto found = document_.node().find(tag);
        if (found != document_.node().end()) child = &*found;
    }
    document_.places.push_back({child, tag, 0});
}

void Archive::enter(size_t index) {
    document_.places.push_back({&document_.node()[index], nullptr, index});
}

void Archive::leave() {
    document_.places.pop_back();
}

size_t Archive::beginList(size_t count, size_t itemBytes) {
    Json& node = document_.node();
    if (!isLoading_) node = Json::array_t(count);
    require(node.is_array(), "it is not a list");
    reserve(uint64_t{node.size()} * itemBytes);
    return node.size();
}

void Archive::integer(int64_t& number) {
    if (!isLoading_) {
        document_.node() = number;
    } else if (isPresent()) {
        require(document_.node().is_number_integer(), "it is not a whole number");
        number = document_.node().get<int64_t>();
    }
}

void Archive::standard(std::string& field) {
    if (!isLoading_ && isPlainText(field)) {
        document_.node() = field;
    } else if (isLoading_ && isPresent() && document_.node().is_string()) {
        field = document_.node().get<std::string>();
    } else {
        bulkValue(field);
    }
}

void Archive::putBulk(const void* data, size_t bytes) {
    Bytes& bulk = document_.writtenBulk;
    Json& node = document_.node();
    node["at"] = bulk.size();
    node["size"] = bytes;
    bulk.insert(bulk.end(), static_cast<const uint8_t*>(data), static_cast<const uint8_t*>(data) + bytes);
}

ByteView Archive::takeBulk(size_t itemBytes) {
    const ByteView bulk = document_.bulk;
    uint32_t at = 0;
    uint32_t size = 0;
    (*this)("at", at);
    (*this)("size", size);
    // No piece is shared, so all of them together are no more than the bulk.
    document_.bulkTaken += size;
    require(uint64_t{at} + size <= bulk.size() && document_.bulkTaken <= bulk.size(), "it lies outside the bulk");
    require(size % itemBytes == 0, "it is not a whole number of items");
    return bulk.subspan(at, size);
}

}  // namespace softkey
