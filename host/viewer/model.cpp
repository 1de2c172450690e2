#include "host/viewer/model.h"

#include "base/file_names.h"
#include "base/first_bytes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/viewer/viewer.h"
#include "jsr184/file/format.h"
#include "midp/codecs/image_codec.h"

#include <filesystem>

namespace softkey::host {
namespace {

constexpr size_t kMaxModelBytes = 64 << 20;

std::optional<Bytes> readBeside(const std::string& folder, const std::string& name) {
    // A name from a file must not lead out of its folder.
    if (m3g::isUri(name) || name.find("..") != std::string::npos || !isPlainOnDisk(name)) return std::nullopt;
    // The folders of the JAR that it came from may not have come with it.
    for (const std::string& candidate : {name, name.substr(name.rfind('/'))}) {
        // A pipe of that name would never end.
        if (std::error_code error; std::filesystem::is_regular_file(toPath(folder + candidate), error))
            return readFile(folder + candidate, kMaxModelBytes);
    }
    return std::nullopt;
}

}  // namespace

Model::Model(const std::string& path) {
    const std::string folder = pathText(toPath(path).replace_filename("."));
    const auto fetch = [&](const std::string& name) -> std::optional<Bytes> {
        std::optional<Bytes> data = readBeside(folder, name);
        if (data || hasExtension(name, ".m3g")) return data;
        absent.insert(name);
        return midp::encodePng(Bitmap(1, 1, kWhite));
    };
    const Bytes data = readFile(path, kMaxModelBytes);
    try {
        m3g::Work work;
        file = m3g::load(heap, data, "", fetch, work);
    } catch (const vm::IoError& error) {
        throw FileError(path + ": " + printable(error.what()));
    }
}

bool isModelFile(const std::string& path) {
    const Bytes start = firstBytesOf(path, m3g::kFileIdentifier.size());
    return asText(start) == asText(m3g::kFileIdentifier) || hasExtension(path, ".m3g");
}

}  // namespace softkey::host
