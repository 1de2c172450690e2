#include "jsr184/file/loader.h"

#include <fmt/core.h>
#include <zlib.h>

#include "jsr184/file/field_reader.h"
#include "jsr184/file/format.h"
#include "jsr184/file/object_reader.h"
#include "jsr184/scene/image.h"
#include "midp/codecs/image_codec.h"

namespace softkey::m3g {
namespace {

constexpr uint64_t kMaxBytesPerLoad = 64 << 20;
constexpr int kMaxFilesPerLoad = 1024;
constexpr size_t kMaxReferenceDepth = 16;

// What the files of one load have in common.
struct LoadContext {
    Heap& heap;
    const Fetch& fetch;
    Work& work;
    std::vector<std::string> openFiles;
    uint64_t bytes = 0;
    uint64_t fetchedBytes = 0;
    int files = 0;

    std::optional<Bytes> fetchFile(const std::string& name) {
        std::optional<Bytes> data = fetch(name);
        if (data) fetchedBytes += data->size();
        if (fetchedBytes > kMaxBytesPerLoad) throw vm::IoError("the files that one load refers to may hold 64 MiB");
        return data;
    }

    void countBytes(uint64_t count) {
        bytes += count;
        if (bytes > kMaxBytesPerLoad) throw vm::IoError("one load may unpack 64 MiB");
        work.pixels += count;
    }
};

LoadedFile loadAny(LoadContext& context, ByteView data, const std::string& name);

class SceneLoader {
public:
    SceneLoader(LoadContext& context, std::string name) : context_(context), name_(std::move(name)) {}

    LoadedFile load(ByteView data) {
        FieldReader file(data);
        file.take(kFileIdentifier.size());
        readSection(file);
        if (result_.version.empty()) throw vm::IoError("the file has no header");
        // Other data may follow in a byte array, and some exporters state a few bytes too many.
        while (file.position() + kSectionOverhead <= totalSize_) readSection(file);
        for (const auto& [object, referenced] : table_.entries) {
            if (object && !referenced) result_.roots.push_back(object);
        }
        if (result_.roots.empty()) throw vm::IoError("the file has no objects");
        return std::move(result_);
    }

private:
    void readSection(FieldReader& file) {
        FieldReader section = file;
        const uint8_t compression = section.u8();
        const uint32_t length = section.u32();
        const uint32_t unpackedLength = section.u32();
        if (compression > kZlib) throw vm::IoError(fmt::format("unknown compression scheme {}", compression));
        if (length < kSectionOverhead) throw vm::IoError("a section's length is too small");
        const ByteView summed = file.take(length - sizeof(uint32_t));
        if (file.u32() != adler32_z(1, summed.data(), summed.size())) throw vm::IoError("a checksum is wrong");
        if (unpackedLength == 0) return;

        const ByteView stored = section.take(length - kSectionOverhead);
        context_.countBytes(std::max<uint64_t>(unpackedLength, stored.size()));
        if (compression == kUncompressed) return readObjects(stored);
        Bytes unpacked(unpackedLength);
        uLongf size = unpacked.size();
        if (uncompress(unpacked.data(), &size, stored.data(), stored.size()) != Z_OK || size != unpacked.size()) {
            throw vm::IoError("a compressed section is damaged");
        }
        readObjects(unpacked);
    }

    void readObjects(ByteView data) {
        for (FieldReader objects(data); !objects.atEnd();) {
            const auto type = static_cast<ObjectType>(objects.u8());
            const ByteView body = objects.byteArray();
            ++result_.counts[type];
            context_.work.addObjects(1);
            if ((type == ObjectType::Header) != (table_.entries.size() == 1)) {
                throw vm::IoError("the header must be the first object, and the only one of its kind");
            }
            table_.entries.push_back({readEntry(type, body)});
        }
    }

    Object3D* readEntry(ObjectType type, ByteView body) {
        if (type == ObjectType::Header) {
            readHeader(FieldReader(body));
            return nullptr;
        }
        if (type == ObjectType::ExternalReference) return follow(FieldReader(body).string());
        if (type > ObjectType::World) throw vm::IoError(fmt::format("unknown object type {}", static_cast<int>(type)));
        try {
            return result_.objects.emplace_back(&readObject(context_.heap, type, body, table_, context_.work));
        } catch (const vm::JavaError& error) {
            throw vm::IoError(fmt::format("object {} ({}): {}", table_.entries.size(), typeName(type), error.what()));
        }
    }

    void readHeader(FieldReader header) {
        const uint8_t major = header.u8();
        const uint8_t minor = header.u8();
        result_.version = fmt::format("{}.{}", major, minor);
        // Some exporters state the version of the API.
        if (major != 1 || minor > 1) {
            throw vm::IoError(fmt::format("M3G file format {} is not supported, only 1.0", result_.version));
        }
        header.u8();  // Whether there are external references.
        totalSize_ = header.u32();
        header.u32();  // The size with those.
        result_.author = header.string();
    }

    Object3D* follow(const std::string& reference) {
        const std::string name = resolveName(name_, reference);
        const std::optional<Bytes> data = context_.fetchFile(name);
        if (!data) throw vm::IoError(fmt::format("it refers to {}, which is absent", name));
        const LoadedFile file = loadAny(context_, *data, name);
        result_.objects.insert(result_.objects.end(), file.objects.begin(), file.objects.end());
        result_.externals[file.roots.front()] = reference;
        return file.roots.front();
    }

    LoadContext& context_;
    std::string name_;
    uint32_t totalSize_ = 0;
    ObjectTable table_;
    LoadedFile result_;
};

LoadedFile loadPicture(LoadContext& context, ByteView data) {
    using enum Image2D::Format;
    const auto header = midp::readImageHeader(data);
    // WBMP has no signature, so almost anything could pass for it.
    if (!header || header->format == midp::ImageFormat::Wbmp) throw vm::IoError("it is not an M3G, PNG or JPEG file");
    context.countBytes(static_cast<uint64_t>(header->width) * header->height);
    midp::DecodedImage picture = midp::decodeImage(data);
    const auto format = picture.greyscale  ? (picture.hasAlpha ? LuminanceAlpha : Luminance)
                        : picture.hasAlpha ? Rgba
                                           : Rgb;
    Object3D* image = &context.heap.make<Image2D>(format, std::move(picture.bitmap), picture.hasAlpha);
    return {{image}, {image}};
}

LoadedFile loadAny(LoadContext& context, ByteView data, const std::string& name) {
    try {
        if (std::ranges::count(context.openFiles, name) > 0) throw vm::IoError("its external references form a loop");
        if (context.openFiles.size() > kMaxReferenceDepth || ++context.files > kMaxFilesPerLoad) {
            throw vm::IoError("one load may follow 1024 external references, 16 deep");
        }
        const size_t known = std::min(data.size(), kFileIdentifier.size());
        if (!std::ranges::equal(data.first(known), kFileIdentifier)) return loadPicture(context, data);
        context.openFiles.push_back(name);
        LoadedFile file = SceneLoader(context, name).load(data);
        context.openFiles.pop_back();
        return file;
    } catch (const std::runtime_error& error) {
        throw vm::IoError(name.empty() ? error.what() : fmt::format("{}: {}", name, error.what()));
    }
}

}  // namespace

bool isUri(std::string_view name) {
    const size_t colon = name.find(':');
    return colon != std::string_view::npos && colon > 1 && colon < name.find('/');
}

std::string resolveName(std::string_view base, std::string_view reference) {
    if (isUri(reference)) return std::string(reference);
    if (!reference.starts_with('/')) {
        const size_t slash = base.rfind('/');
        return fmt::format("{}/{}", slash == std::string_view::npos ? "" : base.substr(0, slash), reference);
    }
    // A path from the root stays on the server that a URI names.
    const size_t authority = isUri(base) ? base.find("//") : std::string_view::npos;
    return fmt::format("{}{}", authority == std::string_view::npos ? "" : base.substr(0, base.find('/', authority + 2)),
                       reference);
}

LoadedFile load(Heap& heap, ByteView data, const std::string& name, const Fetch& fetch, Work& work) {
    LoadContext context{heap, fetch, work};
    return loadAny(context, data, name);
}

}  // namespace softkey::m3g
