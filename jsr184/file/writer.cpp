#include "jsr184/file/writer.h"

#include <zlib.h>

#include "jsr184/file/format.h"
#include "jsr184/file/object_writer.h"

namespace softkey::m3g {
namespace {

void appendObject(ByteWriter& section, ObjectType type, ByteView data) {
    section.byte(type);
    section.byteArray(data);
}

void appendSection(ByteWriter& file, const Bytes& objects, bool compressed) {
    if (objects.empty()) return;
    Bytes stored = objects;
    if (compressed) {
        uLongf size = compressBound(objects.size());
        stored.resize(size);
        if (compress2(stored.data(), &size, objects.data(), objects.size(), Z_BEST_COMPRESSION) != Z_OK) {
            throw std::bad_alloc();
        }
        stored.resize(size);
    }
    ByteWriter section;
    section.byte(compressed ? kZlib : kUncompressed);
    section.int32(stored.size() + kSectionOverhead, objects.size());
    section.raw(stored);
    section.int32(adler32_z(1, section.bytes.data(), section.bytes.size()));
    file.raw(section.bytes);
}

// Puts each object after all that it refers to.
class SceneWriter final : public ObjectIndexer {
public:
    explicit SceneWriter(const WriteOptions& options) : options_(options) {}

    Bytes write(const std::vector<Object3D*>& roots) {
        const Bytes externals = writeExternals(roots);
        for (Object3D* root : roots) indexOf(root);
        ByteWriter body;
        appendSection(body, externals, false);
        appendSection(body, scene_.bytes, options_.compress);

        ByteWriter file;
        file.raw(kFileIdentifier);
        const size_t totalSize = file.bytes.size() + header(false, 0).size() + body.bytes.size();
        file.raw(header(!externals.empty(), totalSize));
        file.raw(body.bytes);
        return std::move(file.bytes);
    }

private:
    static constexpr uint32_t kBeingWritten = 0;

    Bytes header(bool hasExternals, size_t totalSize) const {
        ByteWriter data;
        data.byte(1, 0, hasExternals);
        data.int32(totalSize, totalSize);
        data.string(options_.author);
        ByteWriter object;
        appendObject(object, ObjectType::Header, data.bytes);
        ByteWriter section;
        appendSection(section, object.bytes, false);
        return std::move(section.bytes);
    }

    Bytes writeExternals(const std::vector<Object3D*>& roots) {
        ByteWriter section;
        Work work;
        for (Object3D* root : roots) {
            root->walk(work, [&](const Object3D& object) {
                const auto external = options_.externals.find(&object);
                if (external == options_.externals.end() || indices_.contains(&object)) return true;
                ByteWriter name;
                name.string(external->second);
                appendObject(section, ObjectType::ExternalReference, name.bytes);
                indices_[&object] = ++lastIndex_;
                return true;
            });
        }
        return std::move(section.bytes);
    }

    uint32_t indexOf(Object3D* object) override {
        if (!object) return 0;
        const auto [entry, isNew] = indices_.emplace(object, kBeingWritten);
        if (isNew) entry->second = append(*object);
        if (entry->second == kBeingWritten) throw vm::IoError("the nodes' alignments form a loop");
        return entry->second;
    }

    uint32_t alignmentIndexOf(Node* reference) override {
        auto* group = dynamic_cast<Group*>(reference);
        const auto found = indices_.find(reference);
        if (!group || found == indices_.end() || found->second != kBeingWritten) return indexOf(reference);
        uint32_t& standIn = standIns_[group];
        Group empty;
        if (standIn == 0) standIn = append(empty);
        return standIn;
    }

    uint32_t standInOf(const Group& group) override {
        const auto found = standIns_.find(&group);
        return found == standIns_.end() ? 0 : found->second;
    }

    uint32_t append(Object3D& object) {
        const Bytes data = writeObject(object, *this);
        appendObject(scene_, object.type(), data);
        return ++lastIndex_;
    }

    const WriteOptions& options_;
    ByteWriter scene_;
    std::map<const Object3D*, uint32_t> indices_;
    std::map<const Group*, uint32_t> standIns_;
    // The header is object 1.
    uint32_t lastIndex_ = 1;
};

}  // namespace

Bytes writeFile(const std::vector<Object3D*>& roots, const WriteOptions& options) {
    return SceneWriter(options).write(roots);
}

}  // namespace softkey::m3g
